#pragma once

#include "core/hash.hpp"
#include "judge/verdict/groups.hpp"
#include "judge/verdict/validator.hpp"
#include "problem/layout_checker.hpp"

namespace gridjudge {

/// How one case is judged.
struct CaseMarking {
  const Checker* checker = &token_checker();
  const Validator* validator = nullptr;  ///< The checker again, if it is a program.
  Words arguments;                       ///< For the program.
  CaseWorth worth;
  /// A checksum of the above, or 0 where a dataset has no marking of its own.
  std::uint64_t checksum = 0;

  /// A validator's answer file is no expected output, and may be a secret.
  std::string_view as_shown(std::string_view answer) const {
    return validator != nullptr ? "" : answer;
  }
};

/// How a dataset is judged.
struct Marking {
  enum class Scoring : std::uint8_t {
    none,
    always,
    when_accepted,         ///< A submission that is not accepted scores 0.
    lowest_when_accepted,  ///< Lower is better, so a failed submission gets no score rather than 0.
  };

  std::vector<CaseMarking> cases = {CaseMarking()};  ///< One for each case, or one for all.
  std::optional<Group> groups;                       ///< Without them, the first failure decides.
  Scoring scoring = Scoring::none;
  std::vector<std::unique_ptr<const Checker>> own_checkers;
  std::uint64_t checksum = 0;

  const CaseMarking& of(std::size_t index) const { return cases[cases.size() == 1 ? 0 : index]; }

  /// Makes the layout count as well as the tokens. The checksums change with the rule, so that no
  /// journal or report that was made without it is taken for one that was made with it.
  void mind_layout() {
    const std::uint64_t mark = hash_bytes("layout");
    for (CaseMarking& marking : cases) {
      own_checkers.push_back(std::make_unique<LayoutChecker>(*marking.checker));
      marking.checker = own_checkers.back().get();
      marking.checksum += mark;
    }
    checksum += mark;
  }
};

}  // namespace gridjudge
