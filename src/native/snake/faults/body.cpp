#include <map>
#include <utility>

#include "native/snake/faults/faults.hpp"

namespace gridjudge::snake::faults {
namespace {

struct StartNotMarked : Reference {
  void set_up(const Case& game) override {
    Reference::set_up(game);
    covered_[0][0] = false;
  }
};

struct StartNeverFreed : Reference {
  bool is_body(Place place) const override {
    return place == Place{0, 0} || Reference::is_body(place);
  }
};

struct TailMovesFirst : Reference {
  bool is_body(Place place) const override {
    return place != body_.back() && Reference::is_body(place);
  }
  void pull_tail() override {
    Reference::pull_tail();
    covered_[body_.front().row][body_.front().column] = true;
  }
};

struct TailLingers : Reference {
  bool is_body(Place place) const override { return place == vacated || Reference::is_body(place); }
  void pull_tail() override {
    vacated = body_.back();
    Reference::pull_tail();
  }
  std::optional<Place> vacated;
};

struct TrailStays : Reference {
  void pull_tail() override { body_.pop_back(); }
};

struct TailFollowsOldTurns : Reference {
  void turn(Side side) override {
    Reference::turn(side);
    signposts[{body_.front().row, body_.front().column}] = heading_;
  }
  void pull_tail() override {
    const auto signpost = signposts.find({tail.row, tail.column});
    if (signpost != signposts.end()) tail_heading = signpost->second;
    covered_[tail.row][tail.column] = false;
    body_.pop_back();
    tail = next_to(tail, tail_heading);
    if (!on_board(tail)) throw Crash{};
  }
  std::map<std::pair<int, int>, Heading> signposts;
  Place tail{0, 0};
  Heading tail_heading = Heading::right;
};

struct NoBodyTest : Reference {
  bool is_body(Place) const override { return false; }
};

struct TestsOnlyTail : Reference {
  bool is_body(Place place) const override { return place == body_.back(); }
};

struct NoBodyTestAfterLastTurn : Reference {
  bool is_body(Place place) const override {
    return turns_made_ < setup_.turn_count && Reference::is_body(place);
  }
};

struct AppleStays : Reference {
  bool eat(Place place) override { return has_apple(place); }
};

struct NeverGrows : Reference {
  bool eat(Place) override { return false; }
};

struct GrowsLate : Reference {
  bool eat(Place place) override { return std::exchange(swallowed, Reference::eat(place)); }
  bool swallowed = false;
};

struct AppleCellNotMarked : Reference {
  bool eat(Place place) override {
    if (has_apple(place)) covered_[place.row][place.column] = false;
    return Reference::eat(place);
  }
};

struct NoApplesAfterLastTurn : Reference {
  bool eat(Place place) override {
    return turns_made_ < setup_.turn_count && Reference::eat(place);
  }
};

struct ApplesInListOrder : Reference {
  bool eat(Place place) override {
    if (eaten == setup_.apple_count) return false;
    const Cell next = setup_.apples[eaten];
    if (place != Place{next.row, next.column}) return false;
    ++eaten;
    return Reference::eat(place);
  }
  int eaten = 0;
};

constexpr auto kBodyFaults = std::to_array<Model>({
    {"start-not-marked", "Never marks the starting cell as part of the body.",
     play_as<StartNotMarked>},
    {"start-never-freed", "Leaves the starting cell marked as body after the tail has left it.",
     play_as<StartNeverFreed>},
    {"tail-moves-first",
     "Moves the tail before testing for a collision, so the head may enter the tail's cell.",
     play_as<TailMovesFirst>},
    {"tail-lingers", "Frees the tail's cell one second late, as if the snake were one longer.",
     play_as<TailLingers>},
    {"trail-stays", "Never frees the cells that the tail leaves.", play_as<TrailStays>},
    {"tail-follows-old-turns",
     "Steers the tail by marks left where the head turned, and never wipes those marks.",
     play_as<TailFollowsOldTurns>},
    {"no-body-test", "Never notices the head running into the body.", play_as<NoBodyTest>},
    {"tests-only-tail", "Compares the head with the tail alone, not with the rest of the body.",
     play_as<TestsOnlyTail>},
    {"no-body-test-after-last-turn",
     "Runs straight to the wall after the last turn, through the body.",
     play_as<NoBodyTestAfterLastTurn>},
    {"apple-stays", "Leaves an eaten apple on the board, to be eaten again.", play_as<AppleStays>},
    {"never-grows", "Moves the tail even when an apple is eaten.", play_as<NeverGrows>},
    {"grows-late", "Grows in the second after an apple instead of at once.", play_as<GrowsLate>},
    {"apple-cell-not-marked", "Clears an eaten apple's cell instead of marking it as body.",
     play_as<AppleCellNotMarked>},
    {"no-apples-after-last-turn", "Eats no apples once the last turn is made.",
     play_as<NoApplesAfterLastTurn>},
    {"apples-in-list-order", "Expects the apples to be eaten in the order of the input.",
     play_as<ApplesInListOrder>},
});

}  // namespace

std::span<const Model> of_body() { return kBodyFaults; }

}  // namespace gridjudge::snake::faults
