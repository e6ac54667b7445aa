// WA. The tail leaves its cell before the head is tested against it.
#include <stdio.h>

static int apple[102][102], entered[102][102];
static char turn[10102];

int main(void) {
  int size, count, row, column, when;
  scanf("%d %d", &size, &count);
  for (int i = 0; i < count; ++i) {
    scanf("%d %d", &row, &column);
    apple[row][column] = 1;
  }
  scanf("%d", &count);
  while (count-- > 0 && scanf("%d", &when) == 1) scanf(" %c", &turn[when]);

  int down = 0, right = 1, length = 1, second = 1;
  for (row = column = 1;; ++second) {
    entered[row][column] = second;
    row += down;
    column += right;
    if (row < 1 || row > size || column < 1 || column > size) break;
    if (entered[row][column] && second - entered[row][column] < length - 1) break;
    length += apple[row][column];
    apple[row][column] = 0;
    if (turn[second]) {
      const int sign = turn[second] == 'D' ? 1 : -1, was_down = down;
      down = sign * right;
      right = -sign * was_down;
    }
  }
  printf("%d\n", second);
}
