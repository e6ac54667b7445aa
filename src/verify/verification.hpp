#pragma once

#include "package/open/example_runs.hpp"
#include "package/open/marking_maker.hpp"

namespace gridjudge {

struct Findings {
  std::vector<std::string> errors;
  std::vector<std::string> warnings;
};

struct ExampleReview {
  std::string expected;  ///< Such as "WA".
  bool as_expected = false;
  double slowest_seconds = 0;
};

/// The runs that come nearest to the time limit, from either side.
struct TimeMargin {
  std::optional<Timing> slowest_in_time;
  std::optional<Timing> fastest_too_slow;  ///< It may have been stopped, at `wanted_above`.
  double wanted_below = 1;                 ///< The factors that the package asks for.
  double wanted_above = 1;
};

/// Runs the input validators on the inputs, and the output validator on the stored answers, also
/// of the data that is there to test those validators. Returns the input validators that were run.
Words verify_data(const Package& package, const MarkingMaker& rules, LazyBuilder& builder,
                  Findings& findings);

/// Holds each run against what is expected of it.
std::vector<ExampleReview> review_examples(const Package& package, const ExampleRunner& runner,
                                           const std::vector<ExampleRun>& runs, Findings& findings);

TimeMargin review_times(const Package& package, const ExampleRunner& runner,
                        const std::vector<ExampleRun>& runs, Findings& findings);

}  // namespace gridjudge
