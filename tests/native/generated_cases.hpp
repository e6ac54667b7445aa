#pragma once

#include <string>
#include <vector>

#include "problem/case_supply.hpp"

namespace gridjudge::testing {

/// The first `count` cases of a recipe, each as a text of its own.
inline std::vector<std::string> generated(const Problem& problem, const Recipe& recipe,
                                          std::size_t count, std::uint64_t seed = 1) {
  std::vector<std::string> texts(count);
  for (std::size_t i = 0; i < count; ++i) texts[i] = CaseSupply(problem, seed).generated(recipe, i);
  return texts;
}

}  // namespace gridjudge::testing
