#include <set>
#include <utility>

#include "export/strict_input.h"

int main() {
  StrictInput input;
  const int size = input.number("the board size N, within its limits", kBoardSize, ' ');
  const int pieces = input.number("the number of pieces K, within its limits", kPieceCount, '\n');
  for (int cell = 1; cell <= size * size; ++cell) {
    input.number("a colour from 0 to 2", {0, 2}, cell % size == 0 ? '\n' : ' ');
  }
  std::set<std::pair<int, int>> taken;
  for (int piece = 0; piece < pieces; ++piece) {
    const int row = input.number("a row from 1 to N", {1, size}, ' ');
    const int column = input.number("a column from 1 to N", {1, size}, ' ');
    input.number("a direction from 1 to 4", {1, 4}, '\n');
    input.require(taken.insert({row, column}).second, "every piece on a cell of its own");
  }
  input.accept();
}
