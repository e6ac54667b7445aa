#pragma once

#include <span>

#include "grammar/interpreter.hpp"
#include "grammar/writing/style.hpp"

namespace gridjudge::grammar {

inline constexpr std::size_t kMostBytes = 64 * kMebibyte;

/// Picks one value of a case: what its step plans to keep, as far as the bounds allow, or a draw.
class Chooser {
 public:
  Chooser(const Shape& shape, Random& random, std::size_t sites)
      : shape_(shape), random_(random), style_(shape, random, sites) {}

  Value integer(const Command& command, const Step& step, const Value& low, const Value& high,
                bool is_size);
  /// The spelling of a float, or nothing if the range holds none. `precision` is empty, or holds
  /// the fewest and the most decimals.
  std::optional<std::string> decimal(const Command& command, const Step& step, const Value& low,
                                     const Value& high, std::span<const std::int64_t> precision);
  std::string string(const Command& command, const Step& step, const Pattern& pattern);

  /// The rounds left in the enclosing loop. It is negative once a WHILE has passed its aim.
  std::int64_t rounds_left = 0;

 private:
  Value draw(const Command& command, const Value& low, const Value& high, bool is_size);
  std::int64_t draw_length(std::int64_t low, std::int64_t high);

  const Shape& shape_;
  Random& random_;
  Style style_;
};

}  // namespace gridjudge::grammar
