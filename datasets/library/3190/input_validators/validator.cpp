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

inline constexpr Range kBoardSize{2, 100};
inline constexpr Range kAppleCount{0, 100};
inline constexpr Range kTurnCount{1, 100};
inline constexpr Range kTurnSecond{1, 10000};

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
