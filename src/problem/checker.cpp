#include "problem/checker.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/text/characters.hpp"
#include "core/text/display.hpp"
#include "problem/layout_checker.hpp"

namespace gridjudge {
namespace {

constexpr std::size_t kLongestExcerpt = 200;

bool is_plain_integer(std::string_view token) {
  if (token == "0") return true;
  if (token.starts_with('-')) token.remove_prefix(1);
  return !token.empty() && token[0] != '0' && std::ranges::all_of(token, is_digit);
}

class TokenChecker final : public Checker {
  bool goes_by_tokens() const override { return true; }
  bool takes_unicode_space() const override { return true; }

  Opinion judge(std::string_view /*input*/, std::string_view answer,
                std::string_view output) const override {
    while (true) {
      const std::string_view due = take_token(answer);
      const std::string_view given = take_token(output);
      if (due != given) return {classify(due, given)};
      if (due.empty()) return {};
    }
  }
};

/// The excerpts keep their indentation, which may be all that differs.
Difference difference_in_layout(std::string_view answer, std::string_view output, Places from) {
  const auto shown = [](const char* first, std::string_view text) {
    return excerpt({first, std::max(first, trim(text).end())}, kLongestExcerpt);
  };
  const auto lines_before =
      static_cast<std::uint64_t>(std::count(answer.data(), from.in_answer, '\n'));
  return {lines_before > 0 ? lines_before + 1 : 0, shown(from.in_answer, answer),
          shown(from.in_output, output)};
}

}  // namespace

Mismatch classify(std::string_view expected, std::string_view actual) {
  if (actual.empty()) return Mismatch::missing;
  if (expected.empty()) return Mismatch::extra;
  return is_plain_integer(expected) && !is_plain_integer(actual) ? Mismatch::malformed
                                                                 : Mismatch::wrong;
}

const Checker& token_checker() {
  static const TokenChecker checker;
  return checker;
}

bool accepts_if_it_can(const Checker& checker, std::string_view input, std::string_view answer,
                       std::string_view output) try {
  return output == answer || checker.accepts(input, answer, output);
} catch (const MachineError&) {
  return false;
}

Difference first_difference(std::string_view answer, std::string_view output, std::size_t reach) {
  const Places start{trim(answer).data(), trim(output).data()};
  Places line_start = start;
  Places here = start;
  std::string_view due;
  std::string_view given;
  std::string_view answer_left = answer;
  std::string_view output_left = output;
  do {
    const char* const before = answer_left.data();
    due = take_token(answer_left);
    given = take_token(output_left);
    here = {due.data(), given.data()};
    if (std::find(before, due.data(), '\n') != due.data()) line_start = here;
  } while (due == given && !due.empty());
  if (const auto from = due == given ? layout_difference(answer, output) : std::nullopt)
    return difference_in_layout(answer, output, *from);
  // A token may be a whole row of a grid, or longer.
  auto alike = static_cast<std::size_t>(std::ranges::mismatch(due, given).in1 - due.begin());
  while (alike > 0 && alike < due.size() && (due[alike] & 0xC0) == 0x80) --alike;
  const Places differs{here.in_answer + alike, here.in_output + alike};

  const auto is_in_reach = [&](Places from) {
    return std::max<std::size_t>(differs.in_answer - from.in_answer,
                                 differs.in_output - from.in_output) <= reach;
  };
  if (due == given || is_in_reach(start))
    return {0, answer_excerpt(answer), answer_excerpt(output)};
  const bool whole_line = is_in_reach(line_start);
  const Places from = whole_line ? line_start : is_in_reach(here) ? here : differs;
  const auto shown = [&](const char* first, std::string_view text) {
    const std::string rest = answer_excerpt({first, text.end()});
    return whole_line || rest.empty() ? rest : "…" + rest;
  };
  return {static_cast<std::uint64_t>(std::count(answer.data(), from.in_answer, '\n')) + 1,
          shown(from.in_answer, answer), shown(from.in_output, output)};
}

std::string answer_excerpt(std::string_view answer) {
  return excerpt(trim(answer), kLongestExcerpt);
}

}  // namespace gridjudge
