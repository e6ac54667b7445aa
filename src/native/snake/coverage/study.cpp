#include "native/snake/coverage/study.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace gridjudge::snake::coverage {
namespace {

/// Follows a game and fills in a Study.
class Recorder {
 public:
  explicit Recorder(Study& study) : study_(study), cells_(study.game.size * study.game.size) {
    cells_[0].last_visit = 0;
  }

  void operator()(const Reference::Step& step, const Reference& game) {
    History off_board;
    History& cell = game.on_board(step.to) ? cells_[step.to.row * study_.game.size + step.to.column]
                                           : off_board;
    const Situation now = situation_of(step, cell);
    if (is_notable(now)) study_.situations.push_back(now);

    cell.last_visit = step.second;
    cell.had_apple |= now.eats();
    cell.saw_turn |= step.turn.has_value();
    if (now.eats()) {
      ++length_;
      study_.longest_fast = std::max(study_.longest_fast, step.second - study_.last_meal);
      study_.last_meal = step.second;
    }
    zigzag_ = step.turn ? zigzag_ + 1 : 0;
    if (step.turn) note_turn(*step.turn);
  }

 private:
  struct History {
    std::optional<int> last_visit;
    bool had_apple = false;
    bool saw_turn = false;
  };

  Situation situation_of(const Reference::Step& step, const History& cell) const {
    const int turns_left = study_.game.turn_count - turns_made_;
    const Turn& next = study_.game.turns[turns_made_];
    const bool due = turns_left > 0 && next.second == step.second;
    return {.second = step.second,
            .heading = step.heading,
            .to = step.to,
            .event = step.event,
            .length = length_,
            .absence = step.second - cell.last_visit.value_or(step.second),
            .apple_was_here = cell.had_apple,
            .turned_here = cell.saw_turn,
            .just_ate = length_ > 1 && study_.last_meal == step.second - 1,
            .just_turned = zigzag_ > 0,
            .turns_made = turns_made_,
            .turns_left = turns_left,
            .turn_due = due ? std::optional(next.side) : std::nullopt};
  }

  static bool is_notable(const Situation& now) {
    return now.event != Event::moves || now.second == 1 || now.turn_due || now.just_turned ||
           now.apple_was_here || now.turned_here || now.absence == now.length + 1 ||
           now.to == Reference::Place{0, 0};
  }

  void note_turn(Side side) {
    ++turns_made_;
    study_.longest_zigzag = std::max(study_.longest_zigzag, zigzag_);
    winding_ += side == Side::right ? 1 : -1;
    study_.winding = {std::min(study_.winding.min, winding_),
                      std::max(study_.winding.max, winding_)};
  }

  Study& study_;
  std::vector<History> cells_;
  int length_ = 1;
  int turns_made_ = 0;
  int zigzag_ = 0;
  int winding_ = 0;
};

/// The reference with one slip in chosen seconds.
class Probe : public Reference {
 public:
  Probe(const Case& game, std::span<const int> seconds, Slip slip)
      : Reference(game), seconds_(seconds), slip_(slip) {}

 private:
  Event advance() override {
    slipping_ = !seconds_.empty() && seconds_.front() == step_.second;
    if (slipping_) seconds_ = seconds_.subspan(1);
    return Reference::advance();
  }

  bool eat(Place place) override { return Reference::eat(place) && !slips(Slip::skips_apple); }

  void push_head(Place place) override {
    if (slips(Slip::grows)) ++growth_owed_;
    Reference::push_head(place);
  }

  void pull_tail() override {
    if (growth_owed_ == 0) Reference::pull_tail();
    growth_owed_ = std::max(growth_owed_ - 1, 0);
  }

  std::optional<Side> turn_after(int second) override {
    if (const auto late = std::exchange(turn_owed_, std::nullopt)) turn(*late);
    const std::optional<Side> side = Reference::turn_after(second);
    if (slips(Slip::turns_late)) turn_owed_ = side;
    return slips(Slip::turns_late) || slips(Slip::skips_turn) ? std::nullopt : side;
  }

  bool slips(Slip slip) const { return slipping_ && slip_ == slip; }

  std::span<const int> seconds_;
  Slip slip_;
  bool slipping_ = false;
  int growth_owed_ = 0;
  std::optional<Side> turn_owed_;
};

}  // namespace

Study::Study(const Case& setup) : game(setup) { answer = Reference(game).play(Recorder(*this)); }

bool Study::depends_on(const When& when, Slip slip) const {
  // A shorter snake changes the answer only if this one hits its body, so skip the replay.
  if (slip == Slip::skips_apple && last().event != Event::hits_body) return false;
  std::vector<int> seconds;
  for (const Situation& situation : situations) {
    if (situation.survives() && when(situation)) seconds.push_back(situation.second);
  }
  return !seconds.empty() && Probe(game, seconds, slip).play() != answer;
}

bool Study::sees(const When& when) const {
  return std::ranges::any_of(situations, std::cref(when));
}

}  // namespace gridjudge::snake::coverage
