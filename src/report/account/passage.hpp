#pragma once

// The parts of which an explanation is made. They hold its words but no layout, so that the
// terminal, the pages and Gradescope all say the same. text_of() and html/passages.hpp lay them
// out.

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace gridjudge {

/// A sentence or two under a label.
struct Remark {
  std::string label;
  std::string text;
  std::vector<std::string> details;  ///< Each gets a line of its own.
};

/// Things to do, in order.
struct Steps {
  std::vector<std::string> items;

  static constexpr std::string_view kLabel = "What to try";
};

/// Text that is shown just as it is.
struct Quote {
  enum class Kind : std::uint8_t {
    input,
    answer,
    message,  ///< Its columns matter, as for a compiler's caret, so its lines are never wrapped.
  };

  Kind kind = Kind::message;
  std::string label;
  std::string text;
  std::string rival;  ///< For an answer, the other one. A page marks where the two first differ.
};

/// The line of a program that the remark before it is about.
struct Listing {
  std::uint64_t line = 0;
  std::string text;
  std::string diff;  ///< In the unified format. If there is one, it is shown in place of the line.
};

struct BarChart {
  struct Bar {
    std::string name;
    std::string figure;
    double length = 0;  ///< From 0 to 1.
  };

  std::string label;
  std::vector<Bar> bars;
};

using Passage = std::variant<Remark, Steps, Quote, Listing, BarChart>;
using Passages = std::vector<Passage>;

inline Passages& operator+=(Passages& passages, const Passages& more) {
  passages.insert(passages.end(), more.begin(), more.end());
  return passages;
}

inline Passages operator+(Passages passages, const Passages& more) { return passages += more; }

/// As plain text that is safe for a terminal.
std::string text_of(const Passages& passages);

}  // namespace gridjudge
