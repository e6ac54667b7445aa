#pragma once

// This folder puts a failure into words, once for every place that shows one. Start with Account.

#include "report/account/passage.hpp"
#include "report/report.hpp"

namespace gridjudge {

/// What a program did on one case of a dataset.
struct CaseAccount {
  std::uint64_t index = 0;
  std::string title;
  Passages passages;
};

/// All that there is to say about a program. Nothing is said twice, and nothing in it is for the
/// judge alone.
struct Account {
  Passages cause;    ///< What happened, and where and why, as far as that is known.
  Passages advice;   ///< For its author.
  Passages example;  ///< The counterexample.
  std::vector<CaseAccount> cases;

  /// The cause, the example and the cases as plain text.
  std::string text() const;
};

Account account_of(const SubmissionResult& result, const Insight& insight);
/// Takes a diagnosis whose counterexample may be withheld.
Account account_of(const SubmissionResult& result, const Insight& insight,
                   const std::optional<Diagnosis>& diagnosis);
Account account_of(const CheckResult& check);

}  // namespace gridjudge
