#pragma once

// println() writes values, containers or a range of iterators as one line, with spaces between.

#include <iostream>
#include <iterator>
#include <string_view>
#include <type_traits>

namespace gridjudge::testlib {

template <class Value, class = void>
inline constexpr bool is_container = false;
template <class Value>
inline constexpr bool is_container<Value, std::void_t<typename Value::const_iterator>> =
    !std::is_convertible_v<Value, std::string_view>;

template <class Value, class = void>
inline constexpr bool is_iterator = false;
template <class Value>
inline constexpr bool
    is_iterator<Value, std::void_t<typename std::iterator_traits<Value>::iterator_category>> =
        !std::is_convertible_v<Value, const char*>;

template <class Value>
void write_value(const Value& value);

template <class Iterator>
void write_range(Iterator first, Iterator last) {
  for (Iterator item = first; item != last; ++item) {
    if (item != first) std::cout << ' ';
    testlib::write_value(*item);
  }
}

template <class Value>
void write_value(const Value& value) {
  if constexpr (is_container<Value>) {
    testlib::write_range(value.begin(), value.end());
  } else {
    std::cout << value;
  }
}

/// A flush keeps the line in order with what printf() writes, unless the two share a buffer.
inline void end_line() {
  std::cout << '\n';
  if (!std::ios::sync_with_stdio()) std::cout.flush();
}

}  // namespace gridjudge::testlib

template <class First, class... Others>
void println(const First& first, const Others&... others) {
  if constexpr (sizeof...(Others) == 1 && (gridjudge::testlib::is_iterator<Others> && ...)) {
    gridjudge::testlib::write_range<std::common_type_t<const First&, Others...>>(first, others...);
  } else {
    gridjudge::testlib::write_value(first);
    ((std::cout << ' ', gridjudge::testlib::write_value(others)), ...);
  }
  gridjudge::testlib::end_line();
}
