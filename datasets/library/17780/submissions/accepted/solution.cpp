// Plays the game as the statement tells it.
#include <algorithm>
#include <iostream>
#include <vector>

struct Range {
  int min;
  int max;
};

inline constexpr Range kBoardSize{4, 12};
inline constexpr Range kPieceCount{4, 10};
inline constexpr int kLastTurn = 1000;
inline constexpr int kWinningHeight = 4;
inline constexpr int kNever = -1;

enum Colour { white, red, blue };

struct Piece {
  int row;
  int column;
  int direction;  // From 0, so that flipping the last bit reverses it.
};

constexpr int kRowStep[] = {0, 0, -1, 1};
constexpr int kColumnStep[] = {1, -1, 0, 0};

int main() {
  int size = 0;
  int count = 0;
  std::cin >> size >> count;
  // A blue border stands for the outside.
  std::vector colours(size + 2, std::vector<int>(size + 2, blue));
  for (int row = 1; row <= size; ++row) {
    for (int column = 1; column <= size; ++column) std::cin >> colours[row][column];
  }
  std::vector stacks(size + 2, std::vector<std::vector<Piece*>>(size + 2));
  std::vector<Piece> pieces(count);
  for (Piece& piece : pieces) {
    std::cin >> piece.row >> piece.column >> piece.direction;
    --piece.direction;
    stacks[piece.row][piece.column].push_back(&piece);
  }

  for (int turn = 1; turn <= kLastTurn; ++turn) {
    for (Piece& piece : pieces) {
      std::vector<Piece*>& from = stacks[piece.row][piece.column];
      if (from.front() != &piece) continue;
      const auto row_ahead = [&] { return piece.row + kRowStep[piece.direction]; };
      const auto column_ahead = [&] { return piece.column + kColumnStep[piece.direction]; };
      if (colours[row_ahead()][column_ahead()] == blue) piece.direction ^= 1;
      const int row = row_ahead();
      const int column = column_ahead();
      if (colours[row][column] == blue) continue;
      if (colours[row][column] == red) std::reverse(from.begin(), from.end());
      for (Piece* moved : from) {
        moved->row = row;
        moved->column = column;
        stacks[row][column].push_back(moved);
      }
      from.clear();
      if (static_cast<int>(stacks[row][column].size()) >= kWinningHeight) {
        std::cout << turn << '\n';
        return 0;
      }
    }
  }
  std::cout << kNever << '\n';
}
