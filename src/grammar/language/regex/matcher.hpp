#pragma once

#include <optional>

#include "grammar/language/regex/outline.hpp"

namespace gridjudge::grammar {

struct Match {
  std::optional<std::size_t> length;  ///< Nothing if there is no match.
  std::uint64_t steps = 0;            ///< What the search cost.
};

/// Finds the match that Checktestdata takes, which is that of GNU's std::regex. Among alternatives
/// it takes the one that leads furthest, and a repetition takes as many rounds as still let the
/// rest match. That is not always the longest match: of "aab", `a*(ab)?` takes "aa".
///
/// We cannot use std::regex itself, as it recurses for each byte and copies a group for each round
/// of {1,100000}. Other libraries take another match, or limit counts to a few thousand.
class Matcher {
 public:
  explicit Matcher(const Outline& outline);

  /// A search that takes far more steps than it reads bytes is a ValueError.
  Match match_start(std::string_view text) const;

 private:
  using Label = std::uint16_t;
  /// What can follow from an instruction. It spares the search the ways that would fail at once.
  struct Outlook {
    ByteSet first;
    bool may_end = false;      ///< The match might end without another byte.
    bool surely_ends = false;  ///< The match can end there, whatever the text and the counts are.
  };
  struct Instruction {
    enum class Kind : std::uint8_t { accept, letter, start, end, either, loop, end_of_round };
    Kind kind = Kind::accept;
    Label next = 0;   ///< For a loop, what follows it; for the end of a round, its loop.
    Label other = 0;  ///< The second alternative, or a loop's body.
    Outlook outlook;

    // The rest is for loops.
    ByteSet first_of_body;
    std::uint32_t fewest = 0;
    std::uint32_t most = 0;
    int shift = 0;  ///< The counts of all loops share one word, and this one starts at this bit.
    std::uint64_t mask = 0;
  };
  class Search;

  /// The loops around a part: how many there are, and the bits that their counts take.
  struct Nesting {
    int loops = 0;
    int bits = 0;
  };
  Label add(const Instruction& instruction);
  /// Adds the instructions that match `node` and go on at `next`, and returns the first.
  Label compile(const Outline& node, Label next, Nesting nesting);
  Label compile_alternatives(const Outline& node, Label next, Nesting nesting);
  Label compile_loop(const Outline& node, Label next, Nesting nesting);

  std::vector<Instruction> program_;
  ByteSet all_letters_;
  std::size_t longest_;
  Label entry_ = 0;
};

}  // namespace gridjudge::grammar
