#include "problem/layout_checker.hpp"

#include <algorithm>
#include <cctype>
#include <string>

#include "core/text/characters.hpp"

namespace gridjudge {
namespace {

/// Goes through a text token by token, and knows where on its line each one stands.
class LayoutWalk {
 public:
  explicit LayoutWalk(std::string_view text) : rest_(text), line_(text.data()) {}

  /// False after the last token.
  bool advance() {
    const char* const end_of_last = rest_.data();
    is_first_ = token_.empty();
    token_ = take_token(rest_);
    gap_ = Gap({end_of_last, token_.data()});
    if (gap_.line_breaks > 0) line_ = gap_.blanks.data();
    return !token_.empty();
  }

  const Gap& gap() const { return gap_; }
  const char* line() const { return line_; }
  bool starts_its_line() const { return is_first_ || gap_.line_breaks > 0; }
  std::ptrdiff_t width() const { return std::ssize(token_); }
  std::ptrdiff_t first_column() const { return token_.data() - line_; }
  std::ptrdiff_t end_column() const { return first_column() + width(); }

 private:
  std::string_view rest_;
  const char* line_;
  std::string_view token_;
  Gap gap_;
  bool is_first_ = true;
};

/// Several lines of nothing but punctuation are a drawing, even if none of them is indented.
bool is_made_of_signs(std::string_view text) {
  return trim(text).find('\n') != text.npos && std::ranges::all_of(text, [](unsigned char byte) {
           return std::ispunct(byte) != 0 || std::isspace(byte) != 0;
         });
}

bool indents_or_aligns(std::string_view text) {
  for (LayoutWalk walk(text); walk.advance();) {
    if (walk.gap().blanks_as_seen() != (walk.starts_its_line() ? "" : " ")) return true;
  }
  return false;
}

/// Within a tolerance, 9.999 may stand for 10.000. A table that keeps its columns then has other
/// blanks around that number.
bool is_padded_to_its_column(const LayoutWalk& due, const LayoutWalk& given) {
  const auto only_spaces = [](const LayoutWalk& walk) {
    return walk.gap().blanks.find_first_not_of(' ') == std::string_view::npos;
  };
  return only_spaces(due) && only_spaces(given) &&
         (due.first_column() == given.first_column() || due.end_column() == given.end_column());
}

}  // namespace

Gap::Gap(std::string_view space) : blanks(space) {
  // A carriage return breaks a line only in a text that has no line feeds.
  for (const char line_end : {'\n', '\r'}) {
    line_breaks = std::ranges::count(space, line_end);
    if (line_breaks == 0) continue;
    blanks.remove_prefix(space.rfind(line_end) + 1);
    return;
  }
}

std::string Gap::blanks_as_seen() const {
  std::string seen;
  for (std::string_view rest = blanks; !rest.empty();) {
    const std::string_view blank = take_character(rest).bytes;
    if (blank != "\uFEFF") seen += blank.size() == 1 ? blank[0] : ' ';
  }
  return seen;
}

std::optional<Places> layout_difference(std::string_view answer, std::string_view output) {
  std::optional<bool> blanks_count;  // Worked out only when some blanks differ.
  bool has_other_width = false;      // Whether a token of this line has differed in width.
  LayoutWalk due(answer);
  LayoutWalk given(output);
  for (Places line{due.line(), given.line()}; due.advance() && given.advance();) {
    if (due.gap().line_breaks != given.gap().line_breaks) return line;
    line = {due.line(), given.line()};
    has_other_width = (has_other_width && !due.starts_its_line()) || due.width() != given.width();
    if (due.gap().blanks == given.gap().blanks) continue;
    if (!blanks_count) blanks_count = is_made_of_signs(answer) || indents_or_aligns(answer);
    if (*blanks_count && due.gap().blanks_as_seen() != given.gap().blanks_as_seen() &&
        !(has_other_width && is_padded_to_its_column(due, given)))
      return line;
  }
  return std::nullopt;
}

Opinion LayoutChecker::judge(std::string_view input, std::string_view answer,
                             std::string_view output) const {
  // Most right outputs are the answer itself, but for the space at the end.
  const auto [answer_left, output_left] = std::ranges::mismatch(answer, output);
  const auto is_ascii_space = [](char byte) { return byte == ' ' || is_line_break(byte); };
  if (std::all_of(answer_left, answer.end(), is_ascii_space) &&
      std::all_of(output_left, output.end(), is_ascii_space))
    return {};

  Opinion opinion = tokens_.judge(input, answer, output);
  if (opinion.mismatch == Mismatch::none && layout_difference(answer, output))
    opinion.mismatch = Mismatch::spacing;
  return opinion;
}

}  // namespace gridjudge
