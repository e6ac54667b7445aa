#include "problem/default_validator.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "core/text/characters.hpp"

namespace gridjudge {
namespace {

/// Removes the space, or else the token, that starts `text`. The format knows only ASCII's spaces.
std::string_view take_run(std::string_view& text, bool of_space) {
  const auto* const end = std::ranges::find_if(
      text, [=](char byte) { return (byte == ' ' || (byte >= '\t' && byte <= '\r')) != of_space; });
  const std::string_view run(text.begin(), end);
  text.remove_prefix(run.size());
  return run;
}

std::optional<double> parse_number(std::string_view text, bool takes_hexadecimal) {
  // Only these letters may occur, so that strtod cannot read "inf" or "nan".
  const char* letters = takes_hexadecimal ? "0123456789.+-abcdefABCDEFxXpP" : "0123456789.+-eE";
  if (text.empty() || text.find_first_not_of(letters) != text.npos) return std::nullopt;
  const std::string digits(text);
  char* end = nullptr;
  const double value = std::strtod(digits.c_str(), &end);
  return *end == '\0' && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

}  // namespace

std::optional<double> parse_decimal(std::string_view text) { return parse_number(text, false); }

Mismatch DefaultValidator::compare(std::string_view due, std::string_view given) const {
  if (due == given) return Mismatch::none;
  const bool by_value = flags_.absolute_tolerance || flags_.relative_tolerance;
  if (const auto right =
          by_value && !given.empty() ? parse_number(due, flags_.takes_hexadecimal) : std::nullopt) {
    const std::optional<double> value = parse_number(given, flags_.takes_hexadecimal);
    if (!value) return Mismatch::malformed;
    const double tolerance = std::max(flags_.absolute_tolerance.value_or(0),
                                      flags_.relative_tolerance.value_or(0) * std::abs(*right));
    return std::abs(*value - *right) <= tolerance ? Mismatch::none : Mismatch::wrong;
  }
  const bool alike = !flags_.case_sensitive && in_lower_case(due) == in_lower_case(given);
  return alike ? Mismatch::none : classify(due, given);
}

Opinion DefaultValidator::judge(std::string_view /*input*/, std::string_view answer,
                                std::string_view output) const {
  bool same_spacing = true;
  while (!answer.empty() || !output.empty()) {
    same_spacing &= take_run(answer, true) == take_run(output, true);
    const Mismatch mismatch = compare(take_run(answer, false), take_run(output, false));
    if (mismatch != Mismatch::none) return {mismatch};
  }
  return {same_spacing || !flags_.space_change_sensitive ? Mismatch::none : Mismatch::spacing};
}

}  // namespace gridjudge
