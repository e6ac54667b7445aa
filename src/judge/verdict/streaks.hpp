#pragma once

#include <span>

#include "core/text/characters.hpp"
#include "judge/verdict/results.hpp"

namespace gridjudge {

/// Removes the first streak of equal verdicts from `verdicts`, which must not be empty.
inline std::span<const Verdict> take_streak(std::span<const Verdict>& verdicts) {
  static_assert(sizeof(Verdict) == 1);
  // A streak goes on for as long as the list equals itself moved on by one.
  const std::string_view bytes(reinterpret_cast<const char*>(verdicts.data()), verdicts.size());
  const std::span<const Verdict> streak = verdicts.first(1 + common_start(bytes, bytes.substr(1)));
  verdicts = verdicts.subspan(streak.size());
  return streak;
}

}  // namespace gridjudge
