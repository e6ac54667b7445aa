#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "core/names.hpp"

namespace gridjudge {

/// A game as pictures and sentences. It holds no rule, so one renderer draws every problem.
struct Story {
  enum class Ground : std::uint8_t { white, red, blue };
  enum class Shape : std::uint8_t { piece, head, body, apple };
  enum class Heading : std::uint8_t { none, right, left, up, down };

  /// Counted from 1, as the statements do.
  struct Square {
    int row;
    int column;

    auto operator<=>(const Square&) const = default;
  };

  struct Figure {
    Shape shape;
    Heading heading = Heading::none;  ///< A body segment points to the next one towards the head.
    int number = 0;                   ///< Only pieces have one.

    bool operator==(const Figure&) const = default;
  };

  /// All that stands on a square from this step on, bottom first.
  struct Change {
    Square square;
    std::vector<Figure> figures;
  };

  struct Step {
    int time;  ///< The turn or second; 0 for the first step, which sets the board up.
    std::string event;
    Square focus;  ///< Where it happened.
    std::vector<Change> changes;
  };

  int size;
  std::vector<Ground> ground;   ///< Row by row; empty for a board without colours.
  std::string_view time_unit;   ///< "turn"
  std::vector<Step> steps;      ///< Every turn or second up to the last has at least one.
  int next_time = 1;            ///< That of the step which would follow the last.
  std::optional<Square> crash;  ///< What the last step ran into. It may lie just off the board.
  std::string ending;           ///< Why the game ended.
  std::string answer;           ///< Empty where a faulty game crashes or never ends.
};

inline constexpr std::array<std::string_view, 5> kHeadingNames{"", "right", "left", "up", "down"};
constexpr const auto& names_of(Story::Heading) { return kHeadingNames; }

inline std::string name_of(Story::Square square) {
  return fmt::format("({}, {})", square.row, square.column);
}

class Narrator {
 public:
  virtual ~Narrator() = default;

  /// Plays the first case of `text` on the reference solver. An invalid case is a UsageError.
  virtual Story tell(std::string_view text) const = 0;
};

}  // namespace gridjudge
