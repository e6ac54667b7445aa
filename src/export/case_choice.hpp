#pragma once

#include "dataset/dataset.hpp"
#include "export/wrong_solutions.hpp"
#include "problem/stored_cases.hpp"

namespace gridjudge {

/// The cases of a Kattis package. Its tools refuse an input that is there twice.
struct CaseChoice {
  std::vector<NamedCase> samples;
  std::vector<bool> is_secret;  ///< For each of the dataset's cases.
  std::vector<WrongSolution> caught;
};

/// The `samples` and the first copy of every other input, with those of the `wrong`
/// solutions that one of these cases catches. All of the dataset's cases must be valid.
CaseChoice choose_cases(const Dataset& dataset, std::vector<NamedCase> samples,
                        std::vector<WrongSolution> wrong);

}  // namespace gridjudge
