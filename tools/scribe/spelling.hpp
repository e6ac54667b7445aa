#pragma once

// How the value of a request is written, and what it is as a Choice.

#include <cmath>
#include <cstdlib>

#include "drawing/protocol.hpp"
#include "testlib/header/listener.h"
#include "testlib/header/pattern.h"

namespace gridjudge::drawing {

using testlib::Request;

/// A decimal is handled as a whole number of units of its last digit.
inline int decimals_of(const Request& request) {
  constexpr int kUsualDecimals = 6;
  if (request.kind != Request::Kind::decimal) return 0;
  return std::max(
      request.fewest_decimals,
      std::min(request.most_decimals < 0 ? kUsualDecimals : request.most_decimals, kUsualDecimals));
}

inline Integer in_units(long double number, const Request& request) {
  constexpr long double kLargest = 4e18L;
  return std::llround(
      std::clamp(number * std::pow(10.0L, decimals_of(request)), -kLargest, kLargest));
}

/// The bounds of a number, or of a word's length.
inline Choice bounds_of(const Request& request) {
  switch (request.kind) {
    case Request::Kind::integer:
      return {.low = request.low, .high = request.high};
    case Request::Kind::decimal:
      return {.low = in_units(request.decimal_low, request),
              .high = in_units(request.decimal_high, request)};
    case Request::Kind::character:
      return {.low = 1, .high = 1};
    default:
      const Integer least = request.kind == Request::Kind::token ? 1 : 0;
      if (request.shape == nullptr) return {.low = least, .high = kUnbounded};
      return {.low = std::max<Integer>(least, request.shape->shortest()),
              .high = static_cast<Integer>(
                  std::min<std::size_t>(request.shape->longest(), kUnbounded))};
  }
}

/// `spelling` is followed by a blank or by the NUL that ends its string.
inline Integer number_in(const char* spelling, const Request& request) {
  return request.kind == Request::Kind::integer
             ? std::strtoll(spelling, nullptr, 10)
             : in_units(std::strtold(spelling, nullptr), request);
}

inline std::string spelling_of(Integer number, const Request& request) {
  std::string text = std::to_string(number);
  int decimals = decimals_of(request);
  if (decimals == 0) return text;
  const int sign = number < 0 ? 1 : 0;
  text.insert(sign, std::max(0, decimals + 1 + sign - static_cast<int>(text.size())), '0');
  for (; decimals > request.fewest_decimals && text.back() == '0'; --decimals) text.pop_back();
  return decimals > 0 ? text.insert(text.size() - decimals, ".") : text;
}

}  // namespace gridjudge::drawing
