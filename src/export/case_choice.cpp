#include "export/case_choice.hpp"

#include <algorithm>
#include <unordered_set>

#include "core/hash.hpp"
#include "problem/analyst.hpp"

namespace gridjudge {
namespace {

void move_caught(const Analyst& analyst, std::string_view input, std::vector<WrongSolution>& from,
                 std::vector<WrongSolution>& to) {
  Checklist asked = analyst.checklist(false);
  for (const WrongSolution& solution : from) asked.faults[solution.fault] = true;
  const Checklist found = analyst.examine(input, asked);
  const auto is_caught = [&](const WrongSolution& solution) -> bool {
    return found.faults[solution.fault];
  };
  std::ranges::copy_if(from, std::back_inserter(to), is_caught);
  std::erase_if(from, is_caught);
}

}  // namespace

CaseChoice choose_cases(const Dataset& dataset, std::vector<NamedCase> samples,
                        std::vector<WrongSolution> wrong) {
  const Problem& problem = dataset.required_problem();
  CaseChoice choice{.samples = std::move(samples)};
  std::unordered_set<std::uint64_t> seen;
  const auto take = [&](std::string_view input) {
    const bool is_new = seen.insert(hash_bytes(input)).second;
    if (is_new && !wrong.empty()) move_caught(problem.analyst(), input, wrong, choice.caught);
    return is_new;
  };

  for (const NamedCase& sample : choice.samples) take(sample.input);
  std::string input;
  dataset.for_each_case([&](const TestCase& test) {
    input = problem.rules.exact_layout(test.input);
    // A suite of an earlier release has its package's samples only among its cases.
    const bool is_new = take(input);
    const bool is_sample = problem.parts.package != nullptr && test.name.find("-sample-") == 2;
    if (is_new && is_sample) choice.samples.push_back({test.name.substr(3), input, test.answer});
    choice.is_secret.push_back(is_new && !is_sample);
  });
  // A package needs secret data, so of a dataset of nothing but samples the last becomes secret.
  if (std::ranges::count(choice.is_secret, true) == 0) {
    choice.is_secret.back() = true;
    std::erase_if(choice.samples, [&](const NamedCase& sample) { return sample.input == input; });
  }
  return choice;
}

}  // namespace gridjudge
