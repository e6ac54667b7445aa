#pragma once

#include <functional>

#include "strength/search/solution_examiner.hpp"

namespace gridjudge {

/// Where a search gets its cases. Each is thread-safe, and gives a valid case or an empty text.
struct Breeder {
  std::function<std::string(std::uint64_t number, Random&)> fresh;
  std::function<std::string(const std::string&, Random&)> vary;
};

/// Keeps the best case for each trait, and alters kept cases to find better ones. Returns the kept
/// cases, some plain draws and `own_cases`, the cheapest to run first. The budget of `seconds` is
/// charged with modelled costs (see Specimen::seconds and Cost), so the result depends on neither
/// the machine's load nor the number of threads, unless the model is far too low.
std::vector<Specimen> search_for_cases(const SolutionExaminer& examiner, const Breeder& breeder,
                                       std::span<const NamedCase> own_cases, std::uint64_t seed,
                                       double seconds);

}  // namespace gridjudge
