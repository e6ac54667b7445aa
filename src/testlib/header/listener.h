#pragma once

// What a validator tells of its reading. A listener that writes each value just before it is read
// turns the validator into a generator.

#include <cstddef>
#include <string>
#include <string_view>
#if __cplusplus >= 202002L && __has_include(<source_location>)
#include <source_location>
#endif

class pattern;  // NOLINT(readability-identifier-naming): testlib names it.

namespace gridjudge::testlib {

/// Where in the validator a call stands. As a default argument, it is that of the caller.
struct Place {
#ifdef __cpp_lib_source_location
  explicit Place(std::source_location caller = std::source_location::current())
      : line(caller.line()), column(caller.column()) {}
#else
  explicit Place(unsigned caller = __builtin_LINE()) : line(caller) {}
#endif
  unsigned line;
  unsigned column = 0;
};

/// One thing that the validator is about to read, or to look at.
struct Request {
  enum class Kind : char {
    integer,
    decimal,
    token,
    line,       ///< The rest of a line. A request for its `line_end` follows.
    character,  ///< Any one character.
    exact,      ///< The character `low`, such as a space.
    line_end,
    file_end,
    // These only look ahead. The validator goes one way or another by what comes next.
    is_file_end,
    is_line_end,
    next_character,
  };

  Kind kind;
  Place place;
  std::string_view name;
  /// The bounds of an integer. An unsigned one is cut to what these can hold.
  long long low = 0;
  long long high = 0;
  double decimal_low = 0;
  double decimal_high = 0;
  int fewest_decimals = 0;
  int most_decimals = -1;          ///< Negative if the validator does not say.
  const pattern* shape = nullptr;  ///< Of a token or a line, if the validator gives one.
  /// For an item of a call such as readInts(), the length of that list and the item's index in it.
  int list_length = 0;
  int list_index = 0;
};

class Listener {
 public:
  virtual ~Listener() = default;

  /// Called once, with the input, which is empty so far and lasts until the validator has ended.
  virtual void open(std::string& /*text*/) {}
  /// Called before each read. `text` is the whole input, of which `at` bytes have been read. The
  /// listener may add to its end.
  virtual void expect(const Request& request, std::string& text, std::size_t at) = 0;
  /// Called once a value has been read and found to be as requested. It starts at `at`.
  virtual void take(const Request& request, std::string_view value, std::size_t at) = 0;
  /// Called just before the validator ends with a rejection. `line` is that of the failed call or
  /// condition, and `at` bytes have been read.
  virtual void reject(unsigned line, std::string_view message, std::size_t at) = 0;
};

/// If this is set before registerValidation() is called, `inf` starts with an empty text and
/// standard input is left alone. The listener must then supply the input.
inline Listener* listener = nullptr;

}  // namespace gridjudge::testlib
