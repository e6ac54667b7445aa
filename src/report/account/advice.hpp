#pragma once

// What each verdict means and what to do about it, in words that a first-year student knows.

#include "explain/explanation.hpp"
#include "report/account/passage.hpp"

namespace gridjudge {

/// "Time limit exceeded"
std::string_view meaning_of(Verdict verdict);
/// The same, unless a hand-in is CE because it does not hold one program.
std::string_view meaning_of(const SubmissionResult& result);
/// A sentence or two, for any verdict but AC.
std::string what_happened(const SubmissionResult& result);
/// The more is known of a failure, the more particular they are. There are none for AC and IE.
Steps steps_for(const SubmissionResult& result, const Insight& insight);

}  // namespace gridjudge
