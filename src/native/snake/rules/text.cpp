#include "native/snake/rules/text.hpp"

#include <span>

#include "core/text/number_writer.hpp"

namespace gridjudge::snake {

void append_text(const Case& game, std::string& text) {
  static_assert(kTurnSecond.max <= NumberWriter::kLargest);
  constexpr int kLongestLine = sizeof "10000 D";
  NumberWriter out(text, kLongestLine * (game.apple_count + game.turn_count + 3));
  out.number(game.size, '\n');
  out.number(game.apple_count, '\n');
  for (const Cell apple : std::span(game.apples).first(game.apple_count)) {
    out.number(apple.row + 1, ' ');
    out.number(apple.column + 1, '\n');
  }
  out.number(game.turn_count, '\n');
  for (const Turn turn : std::span(game.turns).first(game.turn_count)) {
    out.number(turn.second, ' ');
    out.letter("LD"[static_cast<int>(turn.side)], '\n');
  }
}

}  // namespace gridjudge::snake
