// OLE. It traces every second of a long game, on very wide lines.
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
    if (entered[row][column] && second - entered[row][column] < length) break;
    length += apple[row][column];
    apple[row][column] = 0;
    for (int line = 1; second > 1000 && line <= 100; ++line) printf("%4000d\n", line);
    if (turn[second]) {
      const int sign = turn[second] == 'D' ? 1 : -1, was_down = down;
      down = sign * right;
      right = -sign * was_down;
    }
  }
  printf("%d\n", second);
}
