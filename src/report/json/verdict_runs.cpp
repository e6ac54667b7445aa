#include "report/json/verdict_runs.hpp"

#include <algorithm>

#include "core/text/numbers.hpp"
#include "judge/verdict/streaks.hpp"

namespace gridjudge {

std::string encode_verdicts(const std::vector<Verdict>& verdicts) {
  std::string text;
  for (std::span<const Verdict> rest = verdicts; !rest.empty();) {
    const std::span<const Verdict> streak = take_streak(rest);
    if (streak.size() > 1) text += std::to_string(streak.size());
    text += name_of(streak[0])[0];
  }
  return text;
}

std::optional<std::vector<Verdict>> decode_verdicts(std::string_view text, std::uint64_t count) {
  std::vector<Verdict> verdicts;
  while (!text.empty()) {
    const std::size_t digits = text.find_first_not_of("0123456789");
    if (digits == std::string_view::npos) return std::nullopt;
    const auto length = parse_number<std::uint64_t>(digits == 0 ? "1" : text.substr(0, digits));
    const auto* name = std::ranges::find(kVerdictNames, text[digits], &std::string_view::front);
    if (!length || *length > count - verdicts.size() || name == kVerdictNames.end()) {
      return std::nullopt;
    }
    verdicts.insert(verdicts.end(), *length, static_cast<Verdict>(name - kVerdictNames.begin()));
    text.remove_prefix(digits + 1);
  }
  if (verdicts.size() != count) return std::nullopt;
  return verdicts;
}

}  // namespace gridjudge
