#pragma once

#include <cstdint>

namespace gridjudge {

/// Part `number` of `count`, from 1.
struct Shard {
  std::uint64_t number = 1;
  std::uint64_t count = 1;

  /// This shard's run of `items` things is [begin(items), end(items)).
  std::uint64_t begin(std::uint64_t items) const { return items * (number - 1) / count; }
  std::uint64_t end(std::uint64_t items) const { return items * number / count; }
};

}  // namespace gridjudge
