#pragma once

#include <unordered_set>

#include "judge/case_list.hpp"

namespace gridjudge {

/// Says whether an input that was shrunk from a dataset's case may be shown to a student.
class HiddenCases {
 public:
  HiddenCases() = default;
  explicit HiddenCases(const CaseList& cases);

  bool has(std::string_view input) const;
  /// False for a hidden case, and for a long input that may still be most of one.
  bool may_show(std::string_view input) const;

 private:
  std::unordered_set<std::uint64_t> inputs_;  ///< Of those that are short enough to be shown.
};

}  // namespace gridjudge
