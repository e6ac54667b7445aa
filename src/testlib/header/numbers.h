#pragma once

// Which tokens are numbers, and when two decimals count as equal.

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <string_view>
#include <type_traits>

namespace gridjudge::testlib {

inline bool is_digits(std::string_view text) {
  for (const char letter : text) {
    if (letter < '0' || letter > '9') return false;
  }
  return !text.empty();
}

inline bool is_unpadded_digits(std::string_view text) {
  return is_digits(text) && (text.size() == 1 || text.front() != '0');
}

/// An integer has one spelling: no plus sign, no leading zero and no minus before zero.
template <class Integer>
bool parse_integer(std::string_view token, Integer& value) {
  const bool is_negative = std::is_signed_v<Integer> && !token.empty() && token.front() == '-';
  if (is_negative) token.remove_prefix(1);
  if (!is_unpadded_digits(token)) return false;
  value = 0;
  for (const char digit : token) {
    if (__builtin_mul_overflow(value, 10, &value) ||
        __builtin_add_overflow(value, is_negative ? '0' - digit : digit - '0', &value)) {
      return false;
    }
  }
  return !is_negative || value != 0;
}

/// Takes an exponent, but not "inf", "nan" or hexadecimal. A blank or a NUL must follow `token`.
inline bool parse_decimal(std::string_view token, double& value) {
  if (token.empty() || token.find_first_not_of("0123456789.+-eE") != std::string_view::npos) {
    return false;
  }
  char* end = nullptr;
  value = std::strtod(token.data(), &end);
  return end == token.data() + token.size();
}

inline bool is_huge(double value) { return std::fabs(value) > 1e300; }

/// Takes only digits, with a point that has `fewest` to `most` of them after it.
inline bool parse_fixed_decimal(std::string_view token, int fewest, int most, double& value) {
  if (token.empty() || token.size() > 1000) return false;
  const bool is_negative = token.front() == '-';
  const std::string_view digits = token.substr(is_negative ? 1 : 0);
  const std::size_t point = digits.find('.');
  const bool has_point = point != std::string_view::npos;
  const int decimals = has_point ? static_cast<int>(digits.size() - point - 1) : 0;
  return is_unpadded_digits(digits.substr(0, point)) &&
         (!has_point || is_digits(digits.substr(point + 1))) && decimals >= fewest &&
         decimals <= most && parse_decimal(token, value) && !is_huge(value) &&
         (!is_negative || value < 0);
}

}  // namespace gridjudge::testlib

// NOLINTBEGIN(readability-identifier-naming, bugprone-reserved-identifier)
// Checkers call these two, though they look private.
inline bool __testlib_isNaN(double value) { return std::isnan(value); }
inline bool __testlib_isInfinite(double value) { return gridjudge::testlib::is_huge(value); }

/// Whether the absolute or the relative error is within `tolerance`.
inline bool doubleCompare(double expected, double found, double tolerance) {
  using gridjudge::testlib::is_huge;
  if (std::isnan(expected) || std::isnan(found)) return std::isnan(expected) && std::isnan(found);
  if (is_huge(expected) || is_huge(found)) {
    return is_huge(expected) && is_huge(found) && (expected > 0) == (found > 0);
  }
  // The slack keeps an error of exactly the tolerance from failing by rounding.
  const double allowed = tolerance + 1e-15;
  const double one_end = expected * (1 - allowed);
  const double other_end = expected * (1 + allowed);
  return std::fabs(found - expected) <= allowed ||
         (found >= std::min(one_end, other_end) && found <= std::max(one_end, other_end));
}

/// The lesser of the absolute and the relative error.
inline double doubleDelta(double expected, double found) {
  return std::fabs(found - expected) / std::max(1.0, std::fabs(expected));
}
// NOLINTEND(readability-identifier-naming, bugprone-reserved-identifier)
