#pragma once

#include <unordered_set>

#include "judge/grade/case_list.hpp"
#include "problem/problem.hpp"

namespace gridjudge {

/// Recognises a dataset's hidden cases, even in disguise. An input that was made without them can
/// still be one by chance, since small failing inputs are few and good tests hold many of them.
class HiddenCases {
 public:
  HiddenCases() = default;
  HiddenCases(const Problem& problem, const CaseList& cases);

  /// True if a hidden case has the tokens of this valid input in any order, or is the same game.
  bool resemble(std::string_view input) const;

 private:
  const Narrator* narrator_ = nullptr;
  std::unordered_set<std::uint64_t> token_sums_;
  std::unordered_set<std::uint64_t> games_;
};

}  // namespace gridjudge
