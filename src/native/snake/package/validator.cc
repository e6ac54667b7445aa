#include <set>
#include <utility>

#include "export/strict_input.h"

int main() {
  StrictInput input;
  const int size = input.number("the board size N, within its limits", kBoardSize, '\n');
  const int apples = input.number("the number of apples K, within its limits", kAppleCount, '\n');
  std::set<std::pair<int, int>> taken;
  for (int apple = 0; apple < apples; ++apple) {
    const int row = input.number("a row from 1 to N", {1, size}, ' ');
    const int column = input.number("a column from 1 to N", {1, size}, '\n');
    input.require(row > 1 || column > 1, "no apple where the snake starts");
    input.require(taken.insert({row, column}).second, "every apple on a cell of its own");
  }
  const int turns = input.number("the number of turns L, within its limits", kTurnCount, '\n');
  Range seconds = kTurnSecond;
  for (int turn = 0; turn < turns; ++turn) {
    seconds.min = input.number("a later second X, within its limits", seconds, ' ') + 1;
    input.letter("L or D", 'L', 'D', '\n');
  }
  input.accept();
}
