#pragma once

// This folder puts a failure into words, once for every place that shows one. Start with Account.

#include "explain/explanation.hpp"
#include "report/account/passage.hpp"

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
/// For a program that was not graded on a dataset.
Account account_of(Verdict verdict, const std::string& message, const Insight& insight);
/// Takes a diagnosis whose counterexample is withheld.
Account account_of(const SubmissionResult& result, const Insight& insight,
                   const std::optional<Diagnosis>& diagnosis);

}  // namespace gridjudge
