#pragma once

// This module tells why a program fails, and never changes its verdict. hunt.hpp looks for a
// failing case. Start here, at explain_program(), which shrinks that case (shrink.hpp) and compares
// the program's answers with those of the known faults (diagnosis.hpp). inspection.hpp finds the
// line of a crash, of undefined behaviour or of an endless loop, and how a slow program's time
// grows. mending.hpp looks for a fix, and graded.hpp explains a whole class. A Budget bounds each
// search.

#include <span>

#include "explain/busy_line.hpp"
#include "explain/diagnosis.hpp"
#include "explain/growth.hpp"
#include "explain/hidden_cases.hpp"
#include "explain/location.hpp"

namespace gridjudge {

struct Explanation {
  Observation counterexample;
  std::size_t original_tokens = 0;  ///< Of the failing case that it was reduced from.
  bool ran_out_of_time = false;
  /// Set if the program did something else when it was given the counterexample again.
  std::optional<CaseResult> other_run;
  std::optional<Diagnosis> diagnosis;
  bool lacks_catalogue = false;  ///< The problem knows no mistakes, so none could be named.
  /// In a class, the same for two submissions if they fail the same cases in the same way.
  std::uint64_t signature = 0;
  bool is_public = false;  ///< In a class: no hidden case went into it, and it resembles none.
};

/// All that is known of a program beyond its verdict. One that passes may have locations too.
struct Insight {
  std::optional<Explanation> explanation;
  std::vector<Location> locations;
  bool was_inspected = false;  ///< If false, an empty `locations` proves nothing.
  // These two are found on a counterexample that breaks a limit, and are as public as it is.
  std::optional<BusyLine> busy_line;
  std::optional<Growth> growth;
};

/// Shrinks a failure and looks for its cause, within the subject's budget. A run that has begun is
/// never cut short, and a few are always made, so a slow program takes longer.
/// If the smallest input is one of the `hidden`, one next to it is taken.
Explanation explain_failure(Subject& subject, const Observation& failure,
                            const HiddenCases& hidden = {});

/// The same for a built program, with a budget of `seconds` or else the usual one. `seen` is what
/// else it is known to do.
Explanation explain_program(const Problem& problem, const Program& program,
                            std::span<const Observation> seen, const Observation& failure,
                            const HiddenCases& hidden = {}, std::optional<double> seconds = {});

/// For answers that come without a program: the smallest failing one of `observations`, of which
/// there must be one, and the diagnosis that they allow.
Explanation explain_answers(const Problem& problem, std::span<const Observation> observations);

}  // namespace gridjudge
