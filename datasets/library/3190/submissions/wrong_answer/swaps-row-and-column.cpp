// Wrong on purpose. Reads an apple's row as its column.
#include <deque>
#include <iostream>
#include <map>
#include <utility>
#include <vector>

enum Content { empty, apple, body };

int main() {
  int size = 0;
  int count = 0;
  std::cin >> size >> count;
  std::vector board(size + 1, std::vector<Content>(size + 1, empty));
  for (int row = 0, column = 0; count > 0 && std::cin >> column >> row; --count) {
    board[row][column] = apple;
  }
  std::map<int, char> turns;
  std::cin >> count;
  for (int second = 0; count > 0 && std::cin >> second; --count) std::cin >> turns[second];

  std::deque<std::pair<int, int>> snake{{1, 1}};
  board[1][1] = body;
  int row_step = 0;
  int column_step = 1;
  for (int second = 1;; ++second) {
    const int row = snake.front().first + row_step;
    const int column = snake.front().second + column_step;
    if (row < 1 || row > size || column < 1 || column > size || board[row][column] == body) {
      std::cout << second << '\n';
      return 0;
    }
    if (board[row][column] != apple) {
      board[snake.back().first][snake.back().second] = empty;
      snake.pop_back();
    }
    board[row][column] = body;
    snake.emplace_front(row, column);
    if (const auto turn = turns.find(second); turn != turns.end()) {
      std::swap(row_step, column_step);
      (turn->second == 'L' ? row_step : column_step) *= -1;
    }
  }
}
