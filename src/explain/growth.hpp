#pragma once

#include <array>

#include "judge/build/builder.hpp"
#include "problem/problem.hpp"

namespace gridjudge {

/// How a program's time grows with its input, up to an input on which it is too slow.
struct Growth {
  /// What the size of an input is.
  enum class Measure : std::uint8_t { values, characters, largest_number };
  struct Point {
    std::uint64_t size = 0;
    double seconds = 0;  ///< Of CPU.
  };

  Measure measure = Measure::values;
  std::vector<Point> points;  ///< At least two, from small to large.
  std::uint64_t failing_size = 0;
  double limit_seconds = 0;

  /// The power of the size by which the time grows. Empty if too few runs were long enough to tell.
  std::optional<double> exponent() const;
};

inline constexpr std::array<std::string_view, 3> kMeasureNames{"values", "characters",
                                                               "largest-number"};
constexpr const auto& names_of(Growth::Measure) { return kMeasureNames; }

/// Times the program on smaller and smaller forms of `input`, on which it is too slow. Empty if its
/// time does not grow on the way there, as with an endless loop.
std::optional<Growth> measure_growth(const Problem& problem, Builder& builder,
                                     const BuildRecipe& recipe, const std::string& input);

}  // namespace gridjudge
