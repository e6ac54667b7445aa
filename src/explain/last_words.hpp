#pragma once

#include <optional>

#include "source/program_source.hpp"

namespace gridjudge {

/// What a sanitizer, a library or a runtime said when it stopped a program.
struct LastWords {
  /// The causes that an inspection treats in a way of their own.
  enum class Topic : std::uint8_t { other, stack_overflow, unset_value };

  bool is_undefined = false;  ///< Otherwise the program crashed in a well-defined way.
  std::string cause;          ///< From a sanitizer, the same for all mistakes of a kind.
  Topic topic = Topic::other;
  std::string detail;  ///< The tool's own words, where they add to the cause.
  /// The innermost of the program's own lines in the trace. Null if there is none.
  const SourceFile* file = nullptr;
  std::uint64_t line = 0;
};

/// Reads the standard error of a failed run of `source`.
std::optional<LastWords> read_last_words(std::string_view errors, const ProgramSource& source);

}  // namespace gridjudge
