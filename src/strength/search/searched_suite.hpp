#pragma once

#include "strength/search/search.hpp"
#include "strength/suite.hpp"

namespace gridjudge {

/// Selects a suite from what a search found, by the examiner's goals and then by traits. The
/// problem's samples come first. Of a library problem's own cases, it holds no others. `seconds` is
/// the budget of the survey (see survey_goals).
Suite select_suite(const Problem& problem, const SolutionExaminer& examiner, const Breeder& breeder,
                   std::vector<Specimen> pool, std::uint64_t seed, double seconds);

/// A suite as a list of texts, which is what the build cache can keep, and the way back.
Words texts_of(const Suite& suite);
Suite suite_from(const Words& texts);

}  // namespace gridjudge
