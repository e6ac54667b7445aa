// MLE. It keeps the whole board of every second of the game.
#include <cstdio>

// Above 0, the seconds for which a cell stays body; -1 is an apple.
struct Board {
  int cell[102][102];
} history[10102];
char turns[10102];

int main() {
  int n, k, x, y;
  for (std::scanf("%d %d", &n, &k); k--; history[0].cell[y][x] = -1) std::scanf("%d %d", &y, &x);
  for (std::scanf("%d", &k); k--; std::scanf(" %c", turns + x)) std::scanf("%d", &x);

  int t = 1, length = 1, facing = 0;
  history[0].cell[y = 1][x = 1] = 1;
  for (;; ++t) {
    x += (facing == 0) - (facing == 2);
    y += (facing == 1) - (facing == 3);
    const int ahead = history[t - 1].cell[y][x];
    if (x < 1 || y < 1 || x > n || y > n || ahead > 0) break;
    history[t] = history[t - 1];
    for (int i = 1; i <= n && ahead == 0; ++i) {
      for (int& left : history[t].cell[i]) left -= left > 0;
    }
    history[t].cell[y][x] = length -= ahead;
    if (turns[t] != 0) facing = (facing + (turns[t] == 'L' ? 3 : 1)) % 4;
  }
  std::printf("%d\n", t);
}
