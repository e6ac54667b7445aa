#include <bitset>

#include <fmt/format.h>

#include "core/text/characters.hpp"
#include "native/snake/rules/text.hpp"

namespace gridjudge::snake {
namespace {

void read_apples(LineReader& reader, Case& game) {
  std::bitset<kBoardSize.max * kBoardSize.max> taken;
  for (int number = 1; number <= game.apple_count; ++number) {
    const int row = reader.number({"the row of apple {}", number}, {1, game.size}) - 1;
    const int column = reader.number_line({"the column of apple {}", number}, {1, game.size}) - 1;
    const int place = row * game.size + column;
    if (place == 0) reader.reject_line("an apple at 1 1", "none where the snake starts");
    if (taken[place]) {
      reader.reject_line(fmt::format("a second apple at {} {}", row + 1, column + 1),
                         "every apple on a cell of its own");
    }
    taken[place] = true;
    game.apples[number - 1] = {static_cast<std::uint8_t>(row), static_cast<std::uint8_t>(column)};
  }
}

void read_turns(LineReader& reader, Case& game) {
  for (int index = 0; index < game.turn_count; ++index) {
    Turn& turn = game.turns[index];
    turn.second = reader.number({"the second of turn {}", index + 1}, kTurnSecond);
    if (index > 0 && turn.second <= game.turns[index - 1].second) {
      reader.reject(
          fmt::format("a second after {}, that of turn {}", game.turns[index - 1].second, index));
    }
    const Item side{"the side of turn {}, L (left) or D (right)", index + 1};
    const std::string_view letter = reader.token(side);
    const bool left = letter == "L" || letter == "l";
    if (!left && letter != "D" && letter != "d") reader.reject(side.text());
    turn.side = left ? Side::left : Side::right;
    reader.end_line();
  }
}

}  // namespace

void read_case(LineReader& reader, Case& game) {
  game.size = reader.number_line({"the board size N"}, kBoardSize);
  game.apple_count = reader.number_line({"the number of apples K"}, kAppleCount);
  read_apples(reader, game);
  game.turn_count = reader.number_line({"the number of turns L"}, kTurnCount);
  read_turns(reader, game);
}

bool starts_case(std::string_view text) {
  // N and K alone on their lines, then an apple or, if there is none, L. The lines K = 0 and L
  // also stand alone, but a turn follows them.
  if (take_line_shape(text).tokens != 1) return false;
  const LineShape apple_count = take_line_shape(text);
  if (apple_count.tokens != 1) return false;
  const LineShape next = take_line_shape(text);
  if (parse_number<int>(apple_count.first) == 0) return next.tokens == 1;
  return next.tokens == 2 && is_digit(next.last[0]);
}

}  // namespace gridjudge::snake
