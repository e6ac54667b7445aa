#include <set>
#include <utility>

// A reader that accepts one layout only: single spaces, a line feed after every line, and numbers
// without a sign or leading zeros. It exits with 42 for a valid input and 43 for any other.
#include <cstdio>
#include <cstdlib>

struct Range {
  int min;
  int max;
};

inline constexpr Range kBoardSize{4, 12};
inline constexpr Range kPieceCount{4, 10};
inline constexpr int kLastTurn = 1000;
inline constexpr int kWinningHeight = 4;
inline constexpr int kNever = -1;

class StrictInput {
 public:
  /// Reads a number and the character that must follow it.
  int number(const char* name, Range range, char after) {
    require(at_digit(), name);
    int value = take() - '0';
    while (value > 0 && value <= range.max && at_digit()) value = value * 10 + (take() - '0');
    require(value >= range.min && value <= range.max && !at_digit(), name);
    expect(after);
    return value;
  }

  /// Reads one of two letters and the character that must follow it.
  void letter(const char* name, char one, char other, char after) {
    require(next_ == one || next_ == other, name);
    take();
    expect(after);
  }

  void require(bool holds, const char* expected) const {
    if (holds) return;
    std::fprintf(stderr, "line %d: expected %s\n", line_, expected);
    std::exit(43);
  }

  [[noreturn]] void accept() {
    count_ended_line();
    require(next_ == EOF, "the end of the input");
    std::exit(42);
  }

 private:
  bool at_digit() {
    count_ended_line();
    return next_ >= '0' && next_ <= '9';
  }

  int take() {
    const int taken = next_;
    next_ = std::getchar();
    return taken;
  }

  void expect(char separator) {
    require(next_ == separator, separator == ' ' ? "one space" : "a line feed");
    line_has_ended_ = take() == '\n';
  }

  /// A line is counted late, so that a rule checked after its last number still blames it.
  void count_ended_line() {
    if (line_has_ended_) ++line_;
    line_has_ended_ = false;
  }

  int next_ = std::getchar();
  int line_ = 1;
  bool line_has_ended_ = false;
};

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
