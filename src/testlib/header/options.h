#pragma once

// A generator's arguments, by position or by name: -n 5, -n=5, -n5, --n 5, or -n alone for "true".

#include <cctype>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "verdicts.h"

namespace gridjudge::testlib {

class Options {
 public:
  void parse(int argc, char* argv[]) {
    words_.assign(argv, argv + argc);
    for (int index = 1; index < argc; ++index) {
      const std::string_view key = key_of(argv[index]);
      if (key.empty()) continue;
      if (const std::size_t sign = key.find('='); sign != std::string_view::npos) {
        named_.push_back({key.substr(0, sign), key.substr(sign + 1)});
      } else if (index + 1 < argc && key_of(argv[index + 1]).empty()) {
        named_.push_back({key, argv[++index]});
      } else if (key.size() > 1 && key[1] >= '0' && key[1] <= '9') {
        named_.push_back({key.substr(0, 1), key.substr(1)});
      } else {
        named_.push_back({key, "true"});
      }
    }
  }

  bool has(int index) const { return index >= 0 && index < static_cast<int>(words_.size()); }

  /// Once a program takes an option as optional, a misspelt one would go unnoticed.
  bool has(const std::string& key) {
    wants_all_used = true;
    for (const Named& option : named_) {
      if (option.key == key) return true;
    }
    return false;
  }

  std::string value(int index) const {
    if (!has(index)) misuse(printed("argument %d is missing", index));
    return words_[index];
  }

  std::string value(const std::string& key) {
    const Named* last = nullptr;
    for (Named& option : named_) {
      if (option.key != key) continue;
      option.is_used = true;
      last = &option;
    }
    if (last == nullptr) misuse("the option " + key + " is missing");
    return std::string(last->value);
  }

  /// Empty if every option has been used.
  std::string complaint() const {
    for (const Named& option : named_) {
      if (!option.is_used) return "the option " + std::string(option.key) + " is not used";
    }
    return "";
  }

  bool wants_all_used = false;
  bool forgives_unused = false;

 private:
  struct Named {
    std::string_view key;
    std::string_view value;
    bool is_used = false;
  };

  /// Empty if `word` is not an option, as a negative number is not.
  static std::string_view key_of(const char* word) {
    if (word[0] != '-') return {};
    const char* key = word + (word[1] == '-' ? 2 : 1);
    return std::isalpha(static_cast<unsigned char>(*key)) != 0 ? key : "";
  }

  std::vector<const char*> words_;
  std::vector<Named> named_;
};
inline Options options;

template <class Value>
Value option_as(const std::string& text) {
  if constexpr (std::is_same_v<Value, bool>) {
    if (text == "true" || text == "1") return true;
    if (text == "false" || text == "0") return false;
    misuse("the argument \"" + text + "\" is neither true nor false");
  } else if constexpr (std::is_arithmetic_v<Value>) {
    // A long double holds every integer of 64 bits, and lets one be written as 1e9.
    char* end = nullptr;
    long double number = std::strtold(text.c_str(), &end);
    bool fits = !text.empty() && *end == '\0' && number >= std::numeric_limits<Value>::lowest() &&
                number <= std::numeric_limits<Value>::max();
    if constexpr (std::is_integral_v<Value>) fits = fits && number == std::floor(number);
    if (!fits)
      misuse("the argument \"" + text + "\" is not a number of the type that is asked for");
    return static_cast<Value>(number);
  } else {
    return text;
  }
}

}  // namespace gridjudge::testlib

// NOLINTBEGIN(readability-identifier-naming)
inline void prepareOpts(int argc, char* argv[]) { gridjudge::testlib::options.parse(argc, argv); }

inline bool has_opt(const std::string& key) { return gridjudge::testlib::options.has(key); }

template <class Value = std::string>
Value opt(int index) {
  return gridjudge::testlib::option_as<Value>(gridjudge::testlib::options.value(index));
}

template <class Value = std::string>
Value opt(const std::string& key) {
  if constexpr (std::is_same_v<Value, bool>) {
    if (!::has_opt(key)) return false;
  }
  return gridjudge::testlib::option_as<Value>(gridjudge::testlib::options.value(key));
}

template <class Value, class = std::enable_if_t<!std::is_array_v<Value>>>
Value opt(int index, const Value& otherwise) {
  return gridjudge::testlib::options.has(index) ? ::opt<Value>(index) : otherwise;
}
inline std::string opt(int index, const std::string& otherwise) {
  return ::opt<std::string>(index, otherwise);
}

template <class Value, class = std::enable_if_t<!std::is_array_v<Value>>>
Value opt(const std::string& key, const Value& otherwise) {
  return ::has_opt(key) ? ::opt<Value>(key) : otherwise;
}
inline std::string opt(const std::string& key, const std::string& otherwise) {
  return ::opt<std::string>(key, otherwise);
}

inline void ensureNoUnusedOpts() {
  const std::string complaint = gridjudge::testlib::options.complaint();
  if (!complaint.empty()) gridjudge::testlib::misuse(complaint);
}

inline void suppressEnsureNoUnusedOpts() { gridjudge::testlib::options.forgives_unused = true; }
// NOLINTEND(readability-identifier-naming)
