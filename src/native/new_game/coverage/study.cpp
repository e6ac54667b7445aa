#include "native/new_game/coverage/study.hpp"

#include <algorithm>
#include <set>
#include <span>
#include <utility>

#include "native/new_game/rules/reference.hpp"

namespace gridjudge::new_game::coverage {
namespace {

/// The reference, able to say what situation a piece is in.
class Aware : public Reference {
 public:
  using Reference::Reference;

 protected:
  Situation situation_of(int piece) const {
    const Place place = place_of(piece);
    const Direction direction = direction_of(piece);
    const Place ahead = next_to(place, direction);
    const bool bounces = ground_at(ahead) >= Ground::blue;
    const Place target = bounces ? next_to(place, opposite(direction)) : ahead;
    return {.direction = direction,
            .under = ground_at(place),
            .ahead = ground_at(ahead),
            .target = ground_at(target),
            .piece = static_cast<std::uint8_t>(piece),
            .top = static_cast<std::uint8_t>(stack_at(place).back()),
            .height = height_at(place),
            .met = ground_at(target) < Ground::blue ? height_at(target) : std::uint8_t{0},
            .first_turn = step_.turn == 1,
            .moved_this_turn = moved_on_turn_[piece] == step_.turn,
            .was_covered = was_covered_[piece]};
  }

  void put_down(const Stack& moving, Place to) override {
    Reference::put_down(moving, to);
    for (const int piece : moving) {
      moved_on_turn_[piece] = step_.turn;
      was_covered_[piece] |= stack_at(to).front() != piece;
    }
  }

 private:
  Ground ground_at(Place place) const {
    if (!on_board(place)) return Ground::edge;
    return static_cast<Ground>(setup_.colours[place.row][place.column]);
  }
  std::uint8_t height_at(Place place) const { return stack_at(place).size(); }

  std::array<int, kPieceCount.max> moved_on_turn_{};
  std::array<bool, kPieceCount.max> was_covered_{};
};

/// Plays the game and fills in a Study.
class Recorder : public Aware {
 public:
  explicit Recorder(Study& study) : Aware(study.game), study_(study) {}

  void record() {
    const int last_turn = Reference(study_.game).play(kLastTurn + 1);
    study_.ends_one_turn_late = last_turn > kLastTurn;
    const bool will_end = last_turn != kNever;
    for (int turn = 1; turn <= kLastTurn && !study_.ends(); ++turn) {
      if (will_end) note_arrangement();
      moves_ = 0;
      moves_of_ = {};
      if (play_turn(turn)) study_.answer = turn;
      if (!study_.ends()) study_.fewest_movers = std::min(study_.fewest_movers, moves_);
    }
    study_.situations.assign(situations_.begin(), situations_.end());
    study_.last_row = step_.to.row;
    study_.last_column = step_.to.column;
  }

 private:
  using Arrangement = std::array<std::uint8_t, 2 * kPieceCount.max>;

  void act(int piece) override {
    const Situation situation = situation_of(piece);
    situations_.insert(situation);
    if (!situation.stuck()) note_move(situation);
    Aware::act(piece);
  }

  void note_move(const Situation& situation) {
    ++moves_;
    study_.last_move = step_.turn;
    for (const int piece : stack_at(step_.from)) {
      study_.most_moves_of_a_piece = std::max(study_.most_moves_of_a_piece, ++moves_of_[piece]);
    }
    if (situation.met == 0) return;
    if (++study_.meetings == 1) study_.first_meeting = step_.turn;
    study_.longest_quiet = std::max(study_.longest_quiet, step_.turn - last_meeting_);
    last_meeting_ = step_.turn;
  }

  void note_arrangement() {
    Arrangement now{};
    for (int piece = 0; piece < setup_.piece_count; ++piece) {
      now[piece] = places_[piece].row * kBoardSize.max + places_[piece].column;
    }
    study_.places_stand_still |= now == places_before_;
    places_before_ = now;
    study_.back_at_start |= now == places_at_start_;
    if (arrangements_.empty()) places_at_start_ = now;
    study_.places_repeat |= !arrangements_.insert(now).second;
    for (int piece = 0; piece < setup_.piece_count; ++piece) {
      now[kPieceCount.max + piece] = static_cast<std::uint8_t>(directions_[piece]);
    }
    study_.only_order_differs |= !arrangements_.insert(now).second;
  }

  Study& study_;
  std::set<Situation> situations_;
  std::set<Arrangement> arrangements_;  ///< Places alone, and places with directions.
  Arrangement places_at_start_{};
  Arrangement places_before_{};
  int moves_ = 0;
  std::array<int, kPieceCount.max> moves_of_{};
  int last_meeting_ = 0;
};

/// The reference with one slip in one kind of situation.
class Probe : public Aware {
 public:
  Probe(const Case& game, const When& when, Slip slip) : Aware(game), when_(when), slip_(slip) {}

 private:
  bool may_act(int piece) const override {
    if (!outside_[piece].empty()) return true;
    return !stack_at(place_of(piece)).empty() && Aware::may_act(piece);
  }

  void act(int piece) override {
    if (!outside_[piece].empty()) {
      put_down(std::exchange(outside_[piece], {}), step_.from);
      turn_around(piece);
      return;
    }
    const Situation situation = situation_of(piece);
    slipping_ = when_(situation);
    if (slipping_ && slip_ == Slip::rests) return;
    Aware::act(piece);
    if (slipping_) spoil(piece, situation);
  }

  void spoil(int piece, const Situation& situation) {
    Stack& stack = stack_on(step_.to);
    const auto arrivals = stack.begin() + situation.met;
    if (slip_ == Slip::wrong_order) std::reverse(arrivals, stack.end());
    if (slip_ == Slip::lands_beneath) std::rotate(stack.begin(), arrivals, stack.end());
    if (slip_ == Slip::flips_met) std::reverse(stack.begin(), arrivals);
    if (slip_ == Slip::forgets_turn) directions_[piece] = situation.direction;
    if (slip_ == Slip::turns_riders) {
      for (const int rider : std::span(stack.data(), stack.size()).subspan(situation.met)) {
        if (rider != piece) turn_around(rider);
      }
    }
    if (slip_ == Slip::steps_out) outside_[piece] = lift(piece);
    if (slip_ == Slip::enters_blue) {
      if (!on_board(ahead_of(piece))) turn_around(piece);
      move(piece, ahead_of(piece), Colour::white);
    }
  }

  bool ends_game(const Stack& stack) const override {
    return !(slipping_ && slip_ == Slip::plays_on) && Aware::ends_game(stack);
  }

  const When& when_;
  Slip slip_;
  bool slipping_ = false;
  /// The stacks that have left the board, each under the piece that took it there.
  std::array<Stack, kPieceCount.max> outside_;
};

}  // namespace

Study::Study(const Case& setup) : game(setup), answer(kNever) { Recorder(*this).record(); }

bool Study::depends_on(const When& when, Slip slip) const {
  if (!ends() || std::ranges::none_of(situations, std::cref(when))) return false;
  return Probe(game, when, slip).play(answer) != answer;
}

bool Study::differs_from(const Case& edited) const {
  return ends() && Reference(edited).play(answer) != answer;
}

}  // namespace gridjudge::new_game::coverage
