#include "export/case_choice.hpp"

#include <algorithm>
#include <unordered_set>

#include "core/hash.hpp"
#include "dataset/exported_name.hpp"
#include "problem/analyst.hpp"

namespace gridjudge {
namespace {

/// The paths of the wrong solutions that are named after one of the analyst's faults, by the
/// fault's number.
std::map<std::size_t, std::string> named_after_faults(const Analyst* analyst,
                                                      const FileTexts& files) {
  std::map<std::size_t, std::string> paths;
  for (std::size_t fault = 0; analyst != nullptr && fault < analyst->faults().size(); ++fault) {
    std::string path =
        fmt::format("submissions/wrong_answer/{}.cpp", analyst->faults()[fault].name);
    if (files.contains(path)) paths[fault] = std::move(path);
  }
  return paths;
}

}  // namespace

CaseChoice choose_cases(const Dataset& dataset, std::vector<NamedCase> samples,
                        const FileTexts& files) {
  const Problem& problem = dataset.required_problem();
  // The package that a suite of release 1.0 carries has no samples. They are among its cases.
  const bool takes_samples = samples.empty();
  CaseChoice choice{.samples = std::move(samples)};
  std::map<std::size_t, std::string> uncaught = named_after_faults(problem.parts.analyst, files);
  std::unordered_set<std::uint64_t> seen;
  const auto take = [&](std::string_view input) {
    if (!seen.insert(hash_bytes(input)).second) return false;
    if (uncaught.empty()) return true;
    Checklist asked = problem.analyst().checklist(false);
    for (const auto& entry : uncaught) asked.faults[entry.first] = true;
    const Checklist found = problem.analyst().examine(input, asked);
    std::erase_if(uncaught, [&](const auto& entry) -> bool { return found.faults[entry.first]; });
    return true;
  };

  for (const NamedCase& sample : choice.samples) take(sample.input);
  std::string input;
  dataset.for_each_case([&](const TestCase& test) {
    input = problem.rules.exact_layout(test.input);
    const bool is_new = take(input);
    const bool is_sample = takes_samples && is_sample_name(test.name);
    if (is_new && is_sample) {
      choice.samples.push_back(
          {fmt::format("sample-{}", choice.samples.size() + 1), input, test.answer});
    }
    choice.is_secret.push_back(is_new && !is_sample);
  });
  // A package needs secret data, so of a dataset of nothing but samples the last becomes secret.
  if (std::ranges::count(choice.is_secret, true) == 0) {
    choice.is_secret.back() = true;
    std::erase_if(choice.samples, [&](const NamedCase& sample) { return sample.input == input; });
  }
  for (const auto& entry : uncaught) choice.uncaught.push_back(entry.second);
  return choice;
}

}  // namespace gridjudge
