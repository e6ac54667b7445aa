#include "native/registry.hpp"

#include <algorithm>
#include <array>

#include "native/new_game/problem.hpp"
#include "native/snake/problem.hpp"

namespace gridjudge {

std::span<const Problem> all_problems() {
  // Those with a batch solver come first.
  static const std::array problems{new_game::problem(), snake::problem()};
  return problems;
}

std::span<const Problem> tuned_problems() {
  const auto is_tuned = [](const Problem& each) { return each.parts.batch_solver != nullptr; };
  return all_problems().first(std::ranges::count_if(all_problems(), is_tuned));
}

const Problem* built_in_problem(std::string_view name) {
  const auto found = std::ranges::find_if(
      all_problems(), [&](const Problem& each) { return name == each.id || name == each.slug; });
  return found == all_problems().end() ? nullptr : &*found;
}

const Problem& find_problem(std::string_view name) {
  if (const Problem* const problem = built_in_problem(name)) return *problem;
  throw UsageError("there is no built-in problem '{}'", name);
}

}  // namespace gridjudge
