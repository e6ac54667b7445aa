#pragma once

#include <compare>
#include <cstdint>
#include <functional>
#include <string>

#include "problem/problem.hpp"

namespace gridjudge {

/// What "smaller" means: fewer tokens, then a smaller sum of the numbers' magnitudes and of
/// the bytes in longer words. A number above 10,000 counts half as much again for each significant
/// digit after its first, so that 1000000000 is smaller than 715827883, but halving is still a
/// gain.
struct CaseSize {
  std::size_t tokens = 0;
  double sum = 0;

  auto operator<=>(const CaseSize&) const = default;
};

CaseSize case_size(std::string_view text);

struct Shrunk {
  std::string text;
  bool ran_out_of_time = false;
};

/// The smallest case found for which `still_fails` holds, as it must for `text`. That is asked of
/// valid cases only, and of each once. The search ends early once `out_of_time` says so.
/// `note_unused` hears of the work on a case that no run follows: making it, or finding it invalid.
Shrunk shrink(
    const Problem& problem, const std::string& text,
    const std::function<bool(const std::string&)>& still_fails,
    const std::function<bool()>& out_of_time,
    const std::function<void(const std::string&)>& note_unused = [](const std::string&) {});

}  // namespace gridjudge
