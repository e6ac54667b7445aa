#pragma once

// The free functions with which a program gives its verdict.

#include <string>
#include <type_traits>

#include "stream.h"

[[noreturn]] inline void quit(gridjudge::testlib::Verdict verdict, const std::string& message) {
  ouf.quit(verdict, message);
}

[[noreturn]] inline void quitf(gridjudge::testlib::Verdict verdict, const char* form, ...) {
  FMT_TO_RESULT(form, form, message);
  ouf.quit(verdict, message);
}

inline void quitif(bool condition, gridjudge::testlib::Verdict verdict, const char* form, ...) {
  if (!condition) return;
  FMT_TO_RESULT(form, form, message);
  ouf.quit(verdict, message);
}

[[noreturn]] inline void quitp(double points, const std::string& message = "") {
  ouf.quitf(_points, "%.10g %s", points, message.c_str());
}

template <class Points>
[[noreturn]] void quitp(Points points, const char* form, ...) {
  FMT_TO_RESULT(form, form, message);
  ::quitp(static_cast<double>(points), message);
}

[[noreturn]] inline void quitpi(const std::string& points, const std::string& message = "") {
  ouf.quitf(_points, "points_info=%s %s", points.c_str(), message.c_str());
}

// NOLINTBEGIN(readability-identifier-naming)
template <class Value>
[[noreturn]] void expectedButFound(gridjudge::testlib::Verdict verdict, Value expected, Value found,
                                   const char* form = "", ...) {
  FMT_TO_RESULT(form, form, subject);
  const auto shown = [](const Value& value) {
    std::ostringstream text;
    text.precision(15);
    text << value;
    return ::compress(text.str());
  };
  ouf.quit(verdict, subject + (subject.empty() ? "" : ": ") + "expected '" + shown(expected) +
                        "', but found '" + shown(found) + "'");
}

inline void testlib_ensure(unsigned line, bool condition, const char* form, ...) {
  if (condition) return;
  FMT_TO_RESULT(form, form, message);
  ouf.quit({_fail, line}, message);
}

// These name no scope, so that they also work after a stream and a dot.
#define ensuref(...) testlib_ensure(__LINE__, __VA_ARGS__)
#define ensure(...) testlib_ensure(__LINE__, (__VA_ARGS__), "%s does not hold", #__VA_ARGS__)
#define ensure_ext(...) ensure(__VA_ARGS__)

inline long long stringToLongLong(InStream& stream, const std::string& token) {
  long long value = 0;
  stream.quitif(!gridjudge::testlib::parse_integer(token, value), _pe, "\"%s\" is not an integer",
                ::compress(token).c_str());
  return value;
}

inline unsigned long long stringToUnsignedLongLong(InStream& stream, const std::string& token) {
  unsigned long long value = 0;
  stream.quitif(!gridjudge::testlib::parse_integer(token, value), _pe,
                "\"%s\" is not an unsigned integer", ::compress(token).c_str());
  return value;
}

inline double stringToDouble(InStream& stream, const std::string& token) {
  double value = 0;
  stream.quitif(!gridjudge::testlib::parse_decimal(token, value), _pe, "\"%s\" is not a number",
                ::compress(token).c_str());
  return value;
}

inline double stringToStrictDouble(InStream& stream, const std::string& token, int fewest,
                                   int most) {
  double value = 0;
  stream.quitif(!gridjudge::testlib::parse_fixed_decimal(token, fewest, most, value), _pe,
                "\"%s\" is not a number with %d to %d decimals", ::compress(token).c_str(), fewest,
                most);
  return value;
}
// NOLINTEND(readability-identifier-naming)
