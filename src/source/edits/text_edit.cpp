#include "source/edits/text_edit.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/text/characters.hpp"

namespace gridjudge {
namespace {

/// A statement that was all of a block must leave something behind.
std::string_view filler_for(const Code& code, Stretch deleted) {
  const std::string_view before = code[deleted.first - 1];
  if (code.dialect() != Dialect::python)
    return code[deleted.end - 1] == ";" && is_among(before, {")", "else", "do", ":"}) ? "{}" : "";
  const bool ends_line = deleted.end == code.size() || code[deleted.end] == ";" ||
                         contains_any(code.gap_before(deleted.end), {"\n"});
  return ends_line && (before == ":" || before == ";" || code[deleted.end] == ";") ? "pass" : "";
}

/// Returns how many lines it has added. Each keeps its own end, or `patch` would refuse it.
std::size_t append_lines(std::string& diff, char sign, std::string_view lines) {
  std::size_t count = 0;
  for (; !lines.empty(); ++count) {
    const std::string_view line = lines.substr(0, std::min(lines.find('\n'), lines.size() - 1) + 1);
    diff += fmt::format("{}{}{}", sign, line,
                        line.ends_with('\n') ? "" : "\n\\ No newline at end of file\n");
    lines.remove_prefix(line.size());
  }
  return count;
}

}  // namespace

TextEdit::TextEdit(const Code& code, const Mutant& mutant) {
  const std::string_view text = code.text();
  std::size_t start = code.start_of(mutant.replaced.first);
  const std::size_t end = code.end_of(mutant.replaced.end - 1);
  const std::string_view middle =
      mutant.replacement.empty() ? filler_for(code, mutant.replaced) : mutant.replacement;
  first_ = text.substr(0, start).find_last_of("\r\n") + 1;
  std::string_view rest = text.substr(end);
  take_line(rest);
  size_ = text.size() - rest.size() - first_;
  std::string_view after = text.substr(0, first_ + size_).substr(end);
  // A deletion takes the space on one side with it.
  if (middle.empty() && after.starts_with(' ')) {
    after.remove_prefix(1);
  } else if (middle.empty() && start > first_ && text[start - 1] == ' ' &&
             !is_word_byte(after.empty() ? ' ' : after[0]) && mutant.replaced.size() > 1) {
    --start;
  }
  replacement_ = fmt::format("{}{}{}", text.substr(first_, start - first_), middle, after);
  if (is_blank(replacement_)) replacement_.clear();
}

std::string TextEdit::applied_to(std::string_view text) const {
  return std::string(text).replace(first_, size_, replacement_);
}

std::string TextEdit::as_diff(std::string_view text, std::string_view file) const {
  std::string lines;
  const std::size_t removed = append_lines(lines, '-', text.substr(first_, size_));
  const std::size_t added = append_lines(lines, '+', replacement_);
  const std::size_t line = std::ranges::count(text.substr(0, first_), '\n') + 1;
  // Without a tab after it, a name ends at its first space.
  const std::string name = std::string(file) + (file.find(' ') == file.npos ? "" : "\t");
  return fmt::format("--- {0}\n+++ {0}\n@@ -{1},{2} +{3},{4} @@\n{5}", name, line, removed,
                     added > 0 ? line : line - 1, added, lines);
}

}  // namespace gridjudge
