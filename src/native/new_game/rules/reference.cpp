#include "native/new_game/rules/reference.hpp"

#include <algorithm>

namespace gridjudge::new_game {

void Reference::set_up(const Case& game) {
  setup_ = game;
  for (int piece = 0; piece < game.piece_count; ++piece) {
    places_[piece] = {game.pieces[piece].row, game.pieces[piece].column};
    directions_[piece] = game.pieces[piece].direction;
    stack_on(places_[piece]).push_back(piece);
  }
}

int Reference::play(int last_turn, const Observer& observer) {
  for (int turn = 1; turn <= last_turn; ++turn) {
    if (play_turn(turn, observer)) return turn;
  }
  return kNever;
}

bool Reference::play_turn(int turn, const Observer& observer) {
  for (int place_in_turn = 0; place_in_turn < setup_.piece_count; ++place_in_turn) {
    const int piece = piece_at(place_in_turn);
    step_ = {};
    step_.turn = turn;
    step_.piece = piece;
    step_.from = step_.to = places_[piece];
    step_.acted = may_act(piece);
    if (step_.acted) act(piece);
    step_.ended_game = step_.moved > 0 && ends_game(stack_at(step_.to));
    if (observer) observer(step_, *this);
    if (step_.ended_game) return true;
  }
  return false;
}

// Only the piece at the bottom of a stack acts.
bool Reference::may_act(int piece) const { return stack_at(places_[piece]).front() == piece; }

// Facing blue, a piece turns around. If it then faces blue again, it stays.
void Reference::act(int piece) {
  Place to = ahead_of(piece);
  if (colour_at(to) == Colour::blue) {
    step_.bounced = true;
    turn_around(piece);
    to = ahead_of(piece);
  }
  const Colour colour = colour_at(to);
  if (colour != Colour::blue) move(piece, to, colour);
}

Reference::Place Reference::ahead_of(int piece) const {
  return next_to(places_[piece], directions_[piece]);
}

// Leaving the board is the same as meeting blue.
Colour Reference::colour_at(Place place) const {
  return on_board(place) ? setup_.colours[place.row][place.column] : Colour::blue;
}

void Reference::turn_around(int piece) { directions_[piece] = opposite(directions_[piece]); }

// A red cell reverses the pieces that arrive, and not those that are there.
void Reference::move(int piece, Place to, Colour colour) {
  Stack moving = lift(piece);
  if (colour == Colour::red) std::ranges::reverse(moving);
  put_down(moving, to);
  step_.to = to;
  step_.moved = static_cast<int>(moving.size());
}

// A piece carries all that lies on it.
Reference::Stack Reference::lift(int piece) {
  Stack& stack = stack_on(places_[piece]);
  const auto first = std::ranges::find(stack, piece);
  Stack moving(first, stack.end());
  stack.erase(first, stack.end());
  return moving;
}

void Reference::put_down(const Stack& moving, Place to) {
  for (const int piece : moving) {
    stack_on(to).push_back(piece);
    places_[piece] = to;
  }
}

bool Reference::ends_game(const Stack& stack) const { return stack.size() >= kWinningHeight; }

bool Reference::on_board(Place place) const {
  const Range board{0, setup_.size - 1};
  return board.contains(place.row) && board.contains(place.column);
}

Reference::Place Reference::next_to(Place place, Direction direction) {
  if (direction == Direction::right) ++place.column;
  if (direction == Direction::left) --place.column;
  if (direction == Direction::up) --place.row;
  if (direction == Direction::down) ++place.row;
  return place;
}

Direction Reference::opposite(Direction direction) {
  if (direction == Direction::right) return Direction::left;
  if (direction == Direction::left) return Direction::right;
  return direction == Direction::up ? Direction::down : Direction::up;
}

int solve_with_reference(const Case& game) { return Reference(game).play(); }

}  // namespace gridjudge::new_game
