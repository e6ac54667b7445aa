#pragma once

#include <algorithm>
#include <cstdint>

namespace gridjudge {

/// The cases numbered from `begin` up to, but not including, `end`.
struct CaseRange {
  std::uint64_t begin = 0;
  std::uint64_t end = 0;

  std::uint64_t size() const { return end - begin; }
  bool contains(std::uint64_t index) const { return index >= begin && index < end; }

  /// Moves up to `count` cases from the front into `taken`. False if there were none.
  bool take(std::uint64_t count, CaseRange& taken) {
    taken = {begin, std::min(begin + count, end)};
    begin = taken.end;
    return taken.size() > 0;
  }
};

/// Cases to a piece of work, where each is a file.
inline constexpr std::uint64_t kFilesPerPiece = 32;

}  // namespace gridjudge
