// AC. The snake is a queue of cells.
#include <deque>
#include <iostream>
#include <map>
#include <set>

int main() {
  using Cell = std::pair<int, int>;
  int size, count;
  std::set<Cell> apples;
  std::map<int, char> turns;
  std::cin >> size >> count;
  for (Cell apple; count-- > 0 && std::cin >> apple.first >> apple.second;) apples.insert(apple);
  std::cin >> count;
  for (int second; count-- > 0 && std::cin >> second;) std::cin >> turns[second];

  std::deque<Cell> snake = {{1, 1}};
  std::set<Cell> body = {{1, 1}};
  Cell step = {0, 1};
  for (int second = 1;; ++second) {
    const Cell head = {snake.back().first + step.first, snake.back().second + step.second};
    const bool inside =
        head.first >= 1 && head.first <= size && head.second >= 1 && head.second <= size;
    if (!inside || !body.insert(head).second) {
      std::cout << second << '\n';
      return 0;
    }
    snake.push_back(head);
    if (apples.erase(head) == 0) {
      body.erase(snake.front());
      snake.pop_front();
    }
    if (turns.count(second) > 0) {
      step = turns[second] == 'D' ? Cell{step.second, -step.first} : Cell{-step.second, step.first};
    }
  }
}
