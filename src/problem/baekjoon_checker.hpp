#pragma once

#include "problem/checker.hpp"

namespace gridjudge {

/// `text` without the blanks at the end of each line, and without the line breaks at its own end.
std::string without_trailing_blanks(std::string_view text);

/// The rule of Baekjoon and testcase.ac. A line break and a space stand for each other, and blanks
/// at the end of a line or of the text do not count. All other blanks do.
class BaekjoonChecker final : public Checker {
 public:
  Opinion judge(std::string_view input, std::string_view answer,
                std::string_view output) const override;
};

}  // namespace gridjudge
