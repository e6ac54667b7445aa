// TLE. On the smallest board it waits for a second game, which never comes.
#include <stdio.h>

enum { kWidth = 102, kEmpty = 0, kApple, kDeadly };
static char board[kWidth * kWidth], turn[10102];
static int path[10102];

static int read_number(void) {
  int number = 0;
  return scanf("%d", &number) == 1 ? number : 0;
}

int main(void) {
  const int size = read_number();
  for (int cell = 0; cell < kWidth * kWidth; ++cell) {
    const int row = cell / kWidth, column = cell % kWidth;
    if (row < 1 || row > size || column < 1 || column > size) board[cell] = kDeadly;
  }
  for (int left = read_number(); left > 0; --left) {
    const int row = read_number();
    board[row * kWidth + read_number()] = kApple;
  }
  for (int left = read_number(); left > 0; --left) scanf(" %c", &turn[read_number()]);

  const int steps[] = {1, kWidth, -1, -kWidth};
  int second = 0, tail = 0, facing = 0;
  for (int head = kWidth + 1; board[head] != kDeadly; head += steps[facing], ++second) {
    if (second > 0 && board[head] != kApple) board[path[tail++]] = kEmpty;
    board[path[second] = head] = kDeadly;
    if (turn[second]) facing = (facing + (turn[second] == 'D' ? 1 : 3)) % 4;
  }
  while (size == 2 && read_number() == 0) {
  }
  printf("%d\n", second);
}
