#include <algorithm>
#include <unordered_set>
#include <utility>

#include "native/snake/faults/faults.hpp"

namespace gridjudge::snake::faults {
namespace {

void swap_rows_and_columns(Case& game) {
  for (Cell& apple : apples_of(game)) std::swap(apple.row, apple.column);
}

void shift_apples(Case& game) {
  for (Cell& apple : apples_of(game)) {
    if (std::max(++apple.row, ++apple.column) == game.size) throw Crash{};
  }
}

void drop_last_apple(Case& game) { game.apple_count = std::max(game.apple_count - 1, 0); }

void keep_one_apple_a_row(Case& game) {
  std::array<bool, kBoardSize.max> taken{};
  int kept = 0;
  for (const Cell apple : apples_of(game)) {
    if (!std::exchange(taken[apple.row], true)) game.apples[kept++] = apple;
  }
  game.apple_count = kept;
}

void expect_an_apple(Case& game) {
  if (game.apple_count == 0) throw Crash{};
}

void read_first_digit(Case& game) {
  for (Turn& turn : turns_of(game)) {
    while (turn.second >= 10) turn.second /= 10;
  }
}

template <int kEntries>
void fill_turn_table(Case& game) {
  if (turns_of(game).back().second >= kEntries) throw Crash{};
}

struct GluesRowAndColumn : Reference {
  void set_up(const Case& game) override {
    Reference::set_up(game);
    for (const Cell apple : apples_of(setup_)) keys.insert(key_of({apple.row, apple.column}));
  }
  bool eat(Place place) override {
    if (keys.erase(key_of(place)) == 0) return false;
    apples_[place.row][place.column] = false;
    return true;
  }
  static int key_of(Place place) {
    const int column = place.column + 1;
    const int shift = column < 10 ? 10 : (column < 100 ? 100 : 1000);
    return (place.row + 1) * shift + column;
  }
  std::unordered_set<int> keys;
};

struct NoRoomForLastLine : Reference {
  bool is_body(Place place) const override {
    if (std::max(place.row, place.column) + 1 == kBoardSize.max) throw Crash{};
    return Reference::is_body(place);
  }
};

struct NoRoomForLongestBody : Reference {
  Event advance() override {
    if (std::ssize(body_) > kAppleCount.max) throw Crash{};
    return Reference::advance();
  }
};

struct NoRoomAfterLastTurn : Reference {
  std::optional<Side> turn_after(int second) override {
    if (turns_made_ == kTurnCount.max) throw Crash{};
    return Reference::turn_after(second);
  }
};

constexpr auto kInputFaults = std::to_array<Model>({
    {"swaps-row-and-column", "Reads an apple's row as its column.", misread<swap_rows_and_columns>},
    {"apples-not-shifted", "Counts the board from 0 but leaves the apples counted from 1.",
     misread<shift_apples>},
    {"ignores-last-apple", "Never places the last apple of the list.", misread<drop_last_apple>},
    {"one-apple-a-row", "Keeps the apples in a map by row, and so holds one for each row.",
     misread<keep_one_apple_a_row>},
    {"glues-row-and-column",
     "Looks apples up by row and column written together, so 1 11 and 11 1 are one cell.",
     play_as<GluesRowAndColumn>},
    {"expects-an-apple", "Breaks when there are no apples.", misread<expect_an_apple>},
    {"reads-one-digit", "Reads only the first digit of X.", misread<read_first_digit>},
    {"turn-table-of-1000",
     "Keeps the turns by second in an array of 1,000, though X reaches 10,000.",
     misread<fill_turn_table<1000>>},
    {"turn-table-of-10000",
     "Keeps the turns by second in an array of 10,000, one short for X = 10,000.",
     misread<fill_turn_table<kTurnSecond.max>>},
    {"no-room-for-line-100", "Counts rows and columns from 1 in an array of 100.",
     play_as<NoRoomForLastLine>},
    {"no-room-for-length-101", "Has room for a body of 100 cells, though 100 apples make it 101.",
     play_as<NoRoomForLongestBody>},
    {"no-room-after-turn-100", "Looks at entry 101 of an array of 100 turns once all are made.",
     play_as<NoRoomAfterLastTurn>},
});

}  // namespace

std::span<const Model> of_input() { return kInputFaults; }

}  // namespace gridjudge::snake::faults
