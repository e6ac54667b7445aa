#pragma once

#include <array>

#include "source/program_source.hpp"

namespace gridjudge {

struct SourceLine {
  std::string file;        ///< As its author named it.
  std::uint64_t line = 0;  ///< From 1. It is 0 if the mistake cannot be traced to a line.
  std::string text;
};

SourceLine line_in(const SourceFile& file, std::uint64_t line);

/// A line of a program to look at. It never changes a verdict.
struct Location : SourceLine {
  enum class Kind : std::uint8_t { undefined_behaviour, crash, fix };

  Kind kind = Kind::crash;
  std::string message;     ///< It may quote values of the run, and so give its input away.
  std::string cause;       ///< For undefined behaviour: the message without any such value.
  std::string input;       ///< For undefined behaviour: the smallest input found that triggers it.
  bool is_public = false;  ///< In a class: it was found without any hidden case.
  std::string diff;        ///< For a fix, in the unified format.
};

inline constexpr std::array<std::string_view, 3> kLocationKindNames{"undefined-behaviour", "crash",
                                                                    "fix"};
constexpr const auto& names_of(Location::Kind) { return kLocationKindNames; }

}  // namespace gridjudge
