#pragma once

// This module checks a package as its author would before a contest. Start with verify_data() for
// its inputs and answers, and with review_examples() for whether each example submission gets the
// verdict of its folder. jobs/verify.cpp runs the examples and calls both.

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
  Words errors;  ///< How it falls short. They are among the package's errors too.
};

/// The runs that come nearest to the time limit, from either side.
struct TimeMargin {
  std::optional<Timing> slowest_in_time;
  std::optional<Timing> fastest_too_slow;  ///< May be cut off at `wanted_above` times the limit.
  double wanted_below = 1;                 ///< The factors that the package asks for.
  double wanted_above = 1;
};

/// Runs the input validators on the inputs, and the output validator on the stored answers, also
/// of the data that is there to test those validators. Returns the input validators that were run.
Words verify_data(const Package& package, const MarkingMaker& markings, LazyBuilder& builder,
                  Findings& findings);

/// Compares each run with what is expected of its submission.
std::vector<ExampleReview> review_examples(const Package& package, const ExampleRunner& runner,
                                           const std::vector<ExampleRun>& runs, Findings& findings);

TimeMargin review_times(const Package& package, const ExampleRunner& runner,
                        const std::vector<ExampleRun>& runs, Findings& findings);

}  // namespace gridjudge
