#pragma once

#include <vector>

#include "native/snake/rules/reference.hpp"

namespace gridjudge::snake::coverage {

/// A case that is written while its game is played: apples appear under the head, and turns are
/// noted as they are made. Whatever is asked of it, the case stays within the limits.
class Sketch {
 public:
  using Place = Reference::Place;

  explicit Sketch(int size) : game_{.size = size}, visits_(size * size, kNeverVisited) {
    visits_[0] = 0;
  }

  const Case& game() const { return game_; }
  int second() const { return second_; }
  int length() const { return game_.apple_count + 1; }
  Place ahead() const { return Reference::next_to(head_, heading_); }
  Place beside(Side side) const {
    return Reference::next_to(head_, Reference::turned(heading_, side));
  }

  bool is_untouched(Place place) const { return on_board(place) && visit(place) == kNeverVisited; }
  bool is_safe(Place place) const { return on_board(place) && visit(place) <= second_ - length(); }

  /// Moves onto the cell ahead, which is safe. The apple appears only where one can.
  void step(bool with_apple) {
    head_ = ahead();
    if (with_apple && is_untouched(head_) && game_.apple_count < kAppleCount.max) {
      game_.apples[game_.apple_count++] = {static_cast<std::uint8_t>(head_.row),
                                           static_cast<std::uint8_t>(head_.column)};
    }
    visits_[head_.row * game_.size + head_.column] = static_cast<std::int16_t>(++second_);
  }

  bool can_turn() const {
    const int last = game_.turn_count == 0 ? 0 : game_.turns[game_.turn_count - 1].second;
    return second_ > last && game_.turn_count < kTurnCount.max;
  }

  void turn(Side side) {
    if (!can_turn()) return;
    game_.turns[game_.turn_count++] = {static_cast<std::uint16_t>(second_), side};
    heading_ = Reference::turned(heading_, side);
  }

 private:
  static constexpr std::int16_t kNeverVisited = -1000;

  bool on_board(Place place) const {
    const Range board{0, game_.size - 1};
    return board.contains(place.row) && board.contains(place.column);
  }
  int visit(Place place) const { return visits_[place.row * game_.size + place.column]; }

  Case game_;
  std::vector<std::int16_t> visits_;  ///< The second in which the head was last on each cell.
  Place head_{0, 0};
  Reference::Heading heading_ = Reference::Heading::right;
  int second_ = 0;
};

}  // namespace gridjudge::snake::coverage
