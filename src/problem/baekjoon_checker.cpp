#include "problem/baekjoon_checker.hpp"

#include <algorithm>

namespace gridjudge {
namespace {

std::string_view without_blank_end(std::string_view text) {
  return text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
}

bool equal_but_for_breaks(std::string_view left, std::string_view right) {
  const auto unbroken = [](char byte) { return byte == '\n' ? ' ' : byte; };
  return std::ranges::equal(left, right, {}, unbroken, unbroken);
}

}  // namespace

std::string without_trailing_blanks(std::string_view text) {
  std::string kept;
  for (text = without_blank_end(text); !text.empty();) {
    const std::size_t end = text.find('\n');
    kept += without_blank_end(text.substr(0, end));
    if (end == text.npos) break;
    kept += '\n';
    text.remove_prefix(end + 1);
  }
  return kept;
}

Opinion BaekjoonChecker::judge(std::string_view input, std::string_view answer,
                               std::string_view output) const {
  // The first test is no mere shortcut. By it alone, an empty line stands for a space at the end of
  // the line before.
  if (equal_but_for_breaks(without_blank_end(answer), without_blank_end(output)) ||
      equal_but_for_breaks(without_trailing_blanks(answer), without_trailing_blanks(output)))
    return {};
  const Mismatch in_tokens = token_checker().judge(input, answer, output).mismatch;
  return {in_tokens == Mismatch::none ? Mismatch::spacing : in_tokens};
}

}  // namespace gridjudge
