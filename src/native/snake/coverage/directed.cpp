// An apple shows in the answer only if the snake's exact length decides something. So these routes
// close rectangles that fit the snake to the cell: a near miss fails a snake that is one too long,
// and a bite of the tail fails one that is one too short.

#include <algorithm>

#include "native/snake/coverage/sketch.hpp"
#include "native/snake/coverage/study.hpp"

namespace gridjudge::snake::coverage {
namespace {

// By how many cells a snake is longer than the rectangle that it closes.
constexpr int kNearMiss = -1;
constexpr int kBitesTail = 0;

class Director {
 public:
  explicit Director(Random& random) : random_(random), sketch_(draw_size()) {
    const int size = sketch_.game().size;
    longest_run_ = random_.pick(std::array{1, 3, size / 2, size, size});
    full_run_percent_ = random_.pick(std::array{0, 0, 50, 90, 100});
    right_percent_ = random_.pick(std::array{0, 50, 50, 100});
    apple_percent_ = random_.pick(std::array{0, 1, 5, 30, 100});
    corner_apples_ = random_.percent(50);
    appetite_ = random_.pick(std::array{0, 2, 3, 10, 30, 60, 95, 100});
  }

  Case direct() {
    const int size = sketch_.game().size;
    const bool full_lists = random_.percent(size == kBoardSize.max ? 70 : 10);
    const int turns = full_lists && random_.percent(80)
                          ? kTurnCount.max
                          : random_.below(random_.pick(std::array{6, 16, kTurnCount.max}));
    for (int misses = random_.below(4); misses > 0; --misses) {
      wander(random_.between(0, std::max(turns - 6, 0)));
      close_rectangle(kNearMiss);
    }
    finish(turns);
    while (sketch_.is_safe(sketch_.ahead())) step();

    Case game = sketch_.game();
    add_unused_turns(game, full_lists);
    add_unused_apples(game, full_lists);
    return game;
  }

 private:
  int draw_size() {
    if (random_.percent(35)) return random_.percent(95) ? kBoardSize.max : kBoardSize.max - 1;
    return random_.between(kBoardSize.min, random_.pick(std::array{4, 8, 12, kBoardSize.max}));
  }

  Side draw_side() { return random_.percent(right_percent_) ? Side::right : Side::left; }

  void step() {
    const int last = sketch_.game().size - 1;
    const auto [row, column] = sketch_.ahead();
    const bool corner = corner_apples_ && row % last == 0 && column % last == 0;
    sketch_.step(sketch_.length() <= appetite_ && (corner || random_.percent(apple_percent_)));
  }

  /// Runs and turns without crashing, until the case has `turns` turns or the snake is trapped.
  void wander(int turns) {
    while (sketch_.game().turn_count < turns) {
      int run =
          random_.percent(full_run_percent_) ? kBoardSize.max : random_.between(1, longest_run_);
      for (; run > 0 && sketch_.is_safe(sketch_.ahead()); --run) step();
      Side side = draw_side();
      if (!sketch_.is_safe(sketch_.beside(side)))
        side = side == Side::left ? Side::right : Side::left;
      if (sketch_.can_turn() && sketch_.is_safe(sketch_.beside(side))) {
        sketch_.turn(side);
      } else if (!sketch_.is_safe(sketch_.ahead())) {
        return;
      }
    }
  }

  void finish(int turns) {
    constexpr int kTurnsOfRectangle = 3;
    if (random_.percent(25)) {
      wander(turns - 1);
      if (random_.percent(50) && sketch_.is_safe(sketch_.ahead())) step();
      sketch_.turn(draw_side());
      return;
    }
    wander(turns - kTurnsOfRectangle);
    close_rectangle(random_.pick(std::array{kNearMiss, kBitesTail, kBitesTail, kBitesTail, 1, 7}));
  }

  /// Goes round a rectangle, eating so that the snake is `excess` cells longer than its perimeter
  /// as it closes. Nothing happens if no rectangle fits.
  void close_rectangle(int excess) {
    constexpr int kAttempts = 12;
    // Otherwise every rectangle would close on a cell where the snake turned.
    if (random_.percent(40) && sketch_.is_safe(sketch_.ahead())) step();
    const int size = sketch_.game().size;
    const int longest = std::min((kAppleCount.max + 1 - excess) / 2, 2 * (size - 1));
    const int shortest = std::max((sketch_.length() - excess + 1) / 2, 2);
    for (int attempt = 0; attempt < kAttempts && shortest <= longest; ++attempt) {
      const int slack = random_.pick(std::array{0, 1, 4});
      const int half =
          appetite_ >= 95 && excess != kNearMiss ? longest : std::min(shortest + slack, longest);
      const int widest = std::min(half - 1, size - 1);
      const int width = random_.percent(30) ? widest : random_.between(half - widest, widest);
      const Side side = random_.percent(50) ? Side::left : Side::right;
      if (try_rectangle({width, half - width, width, half - width - 1}, side, 2 * half + excess))
        return;
    }
  }

  bool try_rectangle(const std::array<int, 4>& runs, Side side, int length) {
    Sketch trial = sketch_;
    int steps_left = runs[0] + runs[1] + runs[2] + runs[3];
    // Eating as late as can be puts apples after the last turn and just before the crash.
    const int pace = random_.pick(std::array{0, 1, 1, 3});
    for (const int& run : runs) {
      if (&run != runs.data()) trial.turn(side);
      for (int steps = 0; steps < run; ++steps, --steps_left) {
        if (!trial.is_safe(trial.ahead())) return false;
        const int hunger = length - trial.length();
        trial.step(hunger >= steps_left || random_.below(steps_left) < hunger * pace);
      }
    }
    if (trial.length() != length) return false;
    if (trial.is_safe(trial.ahead())) trial.step(false);
    sketch_ = std::move(trial);
    return true;
  }

  void add_unused_turns(Case& game, bool fill) {
    int count =
        fill ? kTurnCount.max : game.turn_count + random_.pick(std::array{0, 0, 0, 1, 1, 3});
    count = std::clamp(count, kTurnCount.min, kTurnCount.max);
    int second = sketch_.second() + random_.pick(std::array{1, 1, 2, 5});
    for (; game.turn_count < count && second <= kTurnSecond.max; second += random_.between(1, 3)) {
      if (game.turn_count + 1 == count && random_.percent(20)) second = kTurnSecond.max;
      game.turns[game.turn_count++] = {static_cast<std::uint16_t>(second), draw_side()};
    }
  }

  void add_unused_apples(Case& game, bool fill) {
    const int eaten = game.apple_count;
    const int count = std::min(fill ? kAppleCount.max : eaten + random_.pick(std::array{0, 0, 3}),
                               kAppleCount.max);
    for (int draws = 0; game.apple_count < count && draws < 4 * count; ++draws) {
      Cell cell{};
      cell.row = random_.below(game.size);
      cell.column = random_.below(game.size);
      const auto listed = std::span(game.apples).first(game.apple_count);
      if (!sketch_.is_untouched({cell.row, cell.column}) || std::ranges::count(listed, cell) > 0)
        continue;
      game.apples[game.apple_count++] = cell;
    }
    // The list is in no order, but it starts and ends with apples that are eaten.
    random_.shuffle(std::span(game.apples).first(eaten));
    if (eaten < 2) return;
    std::swap(game.apples[1], game.apples[game.apple_count - 1]);
    random_.shuffle(std::span(game.apples).subspan(1, game.apple_count - 2));
  }

  Random& random_;
  Sketch sketch_;
  int longest_run_;
  int full_run_percent_;  ///< The chance that a run goes on until something is in the way.
  int right_percent_;
  int apple_percent_;
  bool corner_apples_;
  int appetite_;  ///< The most apples to eat outside rectangles.
};

}  // namespace

Case directed_case(Random& random) { return Director(random).direct(); }

}  // namespace gridjudge::snake::coverage
