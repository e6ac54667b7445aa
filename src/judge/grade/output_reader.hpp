#pragma once

#include <optional>

#include "core/text/characters.hpp"
#include "core/text/encoding.hpp"
#include "submissions/submission.hpp"

namespace gridjudge {

/// Reads a submitted output piece by piece, whatever its size and encoding. What it returns is
/// valid until the next call.
class OutputReader {
 public:
  /// The text counts as ending inside any token or line that is far longer than `longest`.
  OutputReader(const SubmittedFile& file, std::size_t longest);

  /// Empty at the end.
  std::string_view token() {
    while (true) {
      const std::string_view token = take_token(ready_);
      if (!token.empty() || !refill(" \t\r\n")) return token;
    }
  }

  /// The same, with the space that came before the token. A huge space is cut short.
  std::string_view token(std::string_view& space) {
    passed_space_.clear();
    while (true) {
      const char* const start = ready_.data();
      const std::string_view token = take_token(ready_);
      space = {start, token.data()};
      if (!token.empty() && passed_space_.empty()) return token;
      if (passed_space_.size() < longest_) passed_space_ += space;
      space = passed_space_;
      if (!token.empty() || !refill(" \t\r\n")) return token;
    }
  }

  /// True if the token that was just read is known to have a line to itself.
  bool is_whole_line(std::string_view token) const {
    return !token.empty() &&
           (token.data() == buffer_.data() || is_line_break(*(token.data() - 1))) &&
           (ready_.empty() || is_line_break(ready_[0]));
  }

  /// Some of the text that comes next. It may be empty before the end.
  std::string_view ahead() const { return ready_; }
  /// Passes over a start of ahead().
  void skip(std::size_t bytes) { ready_.remove_prefix(bytes); }

  std::optional<std::string_view> line() {
    if (ready_.empty() && !refill("\n")) return std::nullopt;
    return take_line(ready_);
  }

 private:
  /// Makes more text ready, up to one of `separators`. False at the end.
  bool refill(std::string_view separators);

  std::optional<TextStream> stream_;
  std::size_t longest_;
  std::string buffer_;
  std::size_t used_ = 0;  ///< How many bytes of the buffer have been made ready.
  std::string_view ready_;
  std::string passed_space_;  ///< A space that runs over the end of a piece.
};

}  // namespace gridjudge
