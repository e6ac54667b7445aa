#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "problem/checker.hpp"

namespace gridjudge {

/// For an output whose tokens are all right.
inline constexpr std::string_view kLayoutHint =
    "only the layout differs: every word and number is right, but the line breaks or the spaces "
    "are not those of the answer";

/// The space between two tokens, or before the first. Blanks at the end of a line are not kept.
struct Gap {
  explicit Gap(std::string_view space = "");

  /// The blanks in ASCII. An editor may add a byte order mark or turn a space into a no-break one,
  /// and neither shows.
  std::string blanks_as_seen() const;
  bool operator==(const Gap&) const = default;

  std::size_t line_breaks = 0;
  std::string_view blanks;  ///< Those after the last line break.
};

/// A place in an answer, and the matching one in an output.
struct Places {
  const char* in_answer;
  const char* in_output;
};

/// Where two texts with equally many tokens are first laid out differently, if they are: the start
/// of a line in each. Tokens must stand on the same lines. If the answer indents or aligns
/// anything, as a drawing or a table does, the blanks before each token must be the same too.
std::optional<Places> layout_difference(std::string_view answer, std::string_view output);

/// The rule for a plain folder of tests, where nothing says that the layout is free.
class LayoutChecker final : public Checker {
 public:
  /// `tokens` compares the tokens. It must outlive this checker.
  explicit LayoutChecker(const Checker& tokens) : tokens_(tokens) {}

  bool goes_by_tokens() const override { return true; }
  bool minds_layout() const override { return true; }
  bool takes_unicode_space() const override { return tokens_.takes_unicode_space(); }
  Opinion judge(std::string_view input, std::string_view answer,
                std::string_view output) const override;

 private:
  const Checker& tokens_;
};

}  // namespace gridjudge
