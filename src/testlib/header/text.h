#pragma once

// The helpers for strings that testlib offers.

#include <cstdarg>
#include <cstdio>
#include <sstream>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#define LF ((char)10)
#define CR ((char)13)
#define TAB ((char)9)
#define SPACE ((char)' ')
#define EOFC (255)
#define I64 "%lld"
#define U64 "%llu"
#define NORETURN __attribute__((noreturn))

/// Declares the string `text`, made of the printf format `form` and the arguments after `last`.
#define FMT_TO_RESULT(last, form, text)                                  \
  std::va_list testlib_arguments;                                        \
  va_start(testlib_arguments, last);                                     \
  std::string text = gridjudge::testlib::print(form, testlib_arguments); \
  va_end(testlib_arguments);

namespace gridjudge::testlib {

inline std::string print(const char* form, std::va_list arguments) {
  std::va_list again;
  va_copy(again, arguments);
  const int size = std::vsnprintf(nullptr, 0, form, again);
  va_end(again);
  std::string text(size < 0 ? 0 : size, '\0');
  std::vsnprintf(text.data(), text.size() + 1, form, arguments);
  return text;
}

inline std::string printed(const char* form, ...) {
  FMT_TO_RESULT(form, form, text);
  return text;
}

inline std::vector<std::string> cut_at(std::string_view separators, std::string_view text,
                                       bool keep_empty) {
  std::vector<std::string> parts;
  for (;;) {
    const std::size_t end = text.find_first_of(separators);
    const std::string_view part = text.substr(0, end);
    if (keep_empty || !part.empty()) parts.emplace_back(part);
    if (end == std::string_view::npos) return parts;
    text.remove_prefix(end + 1);
  }
}

/// `text` without its middle, if it is too long for a message.
inline std::string abridged(std::string_view text) {
  std::string shown(text.substr(0, text.size() <= 64 ? 64 : 30));
  if (text.size() > 64) shown.append("...").append(text.substr(text.size() - 31));
  for (char& letter : shown) {
    if (letter == '\0') letter = '~';
  }
  return shown;
}

}  // namespace gridjudge::testlib

// NOLINTBEGIN(readability-identifier-naming)
// These are templates so that they are a better match than std::format().
template <class... Values>
std::string format(const char* form, Values&&... values) {
  return gridjudge::testlib::printed(form, values...);
}
template <class... Values>
std::string format(const std::string& form, Values&&... values) {
  return gridjudge::testlib::printed(form.c_str(), values...);
}

template <class Letter>
bool isEof(Letter letter) {
  return letter == EOFC;
}
template <class Letter>
bool isEoln(Letter letter) {
  return letter == '\n' || letter == '\r';
}
template <class Letter>
bool isBlanks(Letter letter) {
  return letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t';
}

/// The first word of what `value` prints as. A character counts as a number.
template <class Value>
std::string vtos(const Value& value) {
  if constexpr (std::is_integral_v<Value>) {
    std::string digits;
    for (auto rest = +value; rest != 0 || digits.empty(); rest /= 10) {
      digits.insert(0, 1, "9876543210123456789"[9 + static_cast<int>(rest % 10)]);
    }
    return +value < 1 && +value != 0 ? '-' + digits : digits;
  } else {
    std::stringstream stream;
    std::string word;
    stream << value;
    stream >> word;
    return word;
  }
}
template <class Value>
std::string toString(const Value& value) {
  return ::vtos(value);
}

inline std::string compress(const std::string& text) { return gridjudge::testlib::abridged(text); }

inline std::string trim(const std::string& text) {
  const std::size_t first = text.find_first_not_of(" \t\r\n");
  if (first == std::string::npos) return "";
  return text.substr(first, text.find_last_not_of(" \t\r\n") + 1 - first);
}

inline std::string upperCase(std::string text) {
  for (char& letter : text) {
    if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
  }
  return text;
}

inline std::string lowerCase(std::string text) {
  for (char& letter : text) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return text;
}

inline std::string englishEnding(int number) {
  const int last = number % 100 / 10 == 1 ? 0 : number % 10;
  return last == 1 ? "st" : last == 2 ? "nd" : last == 3 ? "rd" : "th";
}

template <class Iterator, class Separator>
std::string join(Iterator first, Iterator last, Separator separator) {
  std::ostringstream joined;
  for (Iterator item = first; item != last; ++item) {
    if (item != first) joined << separator;
    joined << *item;
  }
  return joined.str();
}
template <class Iterator>
std::string join(Iterator first, Iterator last) {
  return ::join(first, last, ' ');
}
template <class Items, class Separator>
std::string join(const Items& items, Separator separator) {
  return ::join(items.begin(), items.end(), separator);
}
template <class Items>
std::string join(const Items& items) {
  return ::join(items.begin(), items.end(), ' ');
}

inline std::vector<std::string> split(const std::string& text, const std::string& separators) {
  return gridjudge::testlib::cut_at(separators, text, true);
}
inline std::vector<std::string> split(const std::string& text, char separator) {
  return gridjudge::testlib::cut_at({&separator, 1}, text, true);
}
/// Like split(), without the empty parts.
inline std::vector<std::string> tokenize(const std::string& text, const std::string& separators) {
  return gridjudge::testlib::cut_at(separators, text, false);
}
inline std::vector<std::string> tokenize(const std::string& text, char separator) {
  return gridjudge::testlib::cut_at({&separator, 1}, text, false);
}
// NOLINTEND(readability-identifier-naming)
