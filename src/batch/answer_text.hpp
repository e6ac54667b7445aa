#pragma once

#include <array>
#include <charconv>
#include <string_view>

namespace gridjudge {

/// An answer as it is printed and stored.
class AnswerText {
 public:
  explicit AnswerText(int answer) {
    char* end = std::to_chars(text_.begin(), text_.end() - 1, answer).ptr;
    *end = '\n';
    length_ = end - text_.data();
  }

  std::string_view token() const { return {text_.data(), length_}; }
  std::string_view line() const { return {text_.data(), length_ + 1}; }

 private:
  std::array<char, 12> text_;
  std::size_t length_;
};

}  // namespace gridjudge
