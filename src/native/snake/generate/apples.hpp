#pragma once

#include "native/snake/generate/route.hpp"
#include "native/snake/rules/taken_cells.hpp"

namespace gridjudge::snake {

/// Fills a case's list of apples, keeping them distinct and off the starting cell.
class Orchard {
 public:
  explicit Orchard(Case& game) : game_(game) { game.apple_count = 0; }

  /// Does nothing if the cell is taken.
  void plant(Cell cell) {
    if (taken_.take(cell)) game_.apples[game_.apple_count++] = cell;
  }

  /// Plants anywhere until there are `count` apples.
  void fill(Random& random, int count) {
    const auto coordinate = [size = game_.size](std::uint64_t bits) {
      return static_cast<std::uint8_t>((bits & 0xFFFF) * size >> 16);
    };
    while (game_.apple_count < count) {
      const std::uint64_t bits = random.next();
      plant({coordinate(bits), coordinate(bits >> 16)});
      if (game_.apple_count < count) plant({coordinate(bits >> 32), coordinate(bits >> 48)});
    }
  }

 private:
  Case& game_;
  TakenCells taken_;
};

/// The snake is to eat exactly `apples` apples before second `deadline`, and none from then on.
struct Diet {
  int apples;
  int deadline;
};

/// Places about `wanted` apples, and certainly a count in `allowed`, so that the snake survives
/// until the route's last second. Without a diet it eats any number. False if that cannot be done.
bool place_apples(Random& random, const Route& route, std::optional<Diet> diet, int wanted,
                  Range allowed, Case& game);

}  // namespace gridjudge::snake
