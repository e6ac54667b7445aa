#include "native/snake/rules/reference.hpp"

namespace gridjudge::snake {

// The snake starts in the top left corner, one cell long, facing right.
void Reference::set_up(const Case& game) {
  setup_ = game;
  body_.push_back({0, 0});
  covered_[0][0] = true;
  for (int apple = 0; apple < game.apple_count; ++apple) {
    apples_[game.apples[apple].row][game.apples[apple].column] = true;
  }
}

int Reference::play(const Observer& observer) {
  for (int second = 1;; ++second) {
    step_ = {.second = second, .heading = heading_};
    step_.event = advance();
    if (!step_.ended_game()) step_.turn = turn_after(second);
    if (step_.turn) turn(*step_.turn);
    if (observer) observer(step_, *this);
    if (step_.ended_game()) return second;
  }
}

// The head moves first, so the tail is still in its way. The tail follows unless there is an apple.
Reference::Event Reference::advance() {
  const Place to = ahead();
  step_.to = to;
  if (is_wall(to)) return Event::hits_wall;
  if (is_body(to)) return Event::hits_body;
  push_head(to);
  if (eat(to)) return Event::eats;
  pull_tail();
  return Event::moves;
}

Reference::Place Reference::ahead() const { return next_to(body_.front(), heading_); }

bool Reference::is_wall(Place place) const { return !on_board(place); }

bool Reference::is_body(Place place) const { return covered_[place.row][place.column]; }

void Reference::push_head(Place place) {
  body_.push_front(place);
  covered_[place.row][place.column] = true;
}

// An apple that is eaten is gone.
bool Reference::eat(Place place) {
  if (!has_apple(place)) return false;
  apples_[place.row][place.column] = false;
  return true;
}

void Reference::pull_tail() {
  covered_[body_.back().row][body_.back().column] = false;
  body_.pop_back();
}

// The turn "X C" is made once second X is over.
std::optional<Side> Reference::turn_after(int second) {
  if (turns_made_ == setup_.turn_count) return std::nullopt;
  if (setup_.turns[turns_made_].second != second) return std::nullopt;
  return setup_.turns[turns_made_++].side;
}

void Reference::turn(Side side) { heading_ = turned(heading_, side); }

bool Reference::on_board(Place place) const {
  const Range board{0, setup_.size - 1};
  return board.contains(place.row) && board.contains(place.column);
}

Reference::Place Reference::next_to(Place place, Heading heading) {
  static constexpr std::array<Place, 4> kSteps{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
  const Place step = kSteps[static_cast<int>(heading)];
  return {place.row + step.row, place.column + step.column};
}

Reference::Heading Reference::turned(Heading heading, Side side) {
  const int clockwise_quarters = side == Side::right ? 1 : 3;
  return static_cast<Heading>((static_cast<int>(heading) + clockwise_quarters) % 4);
}

int solve_with_reference(const Case& game) { return Reference(game).play(); }

}  // namespace gridjudge::snake
