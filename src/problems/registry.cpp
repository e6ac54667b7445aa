#include "problems/registry.hpp"

#include <array>

#include "core/error.hpp"
#include "problems/new_game/problem.hpp"
#include "problems/snake/problem.hpp"

namespace gridjudge {

std::span<const Problem> all_problems() {
  static const std::array problems{new_game::problem(), snake::problem()};
  return problems;
}

const Problem& find_problem(std::string_view name) {
  std::string known;
  for (const Problem& problem : all_problems()) {
    if (name == problem.id || name == problem.slug) return problem;
    known += fmt::format("{}{} ({})", known.empty() ? "" : ", ", problem.id, problem.slug);
  }
  throw UsageError("there is no problem '{}'; the problems are {}", name, known);
}

}  // namespace gridjudge
