#pragma once

#include "grammar/grammar.hpp"
#include "grammar/tape.hpp"

namespace gridjudge::grammar {

/// Something that good tests should reach, such as a value at its upper bound. Landmarks are the
/// coverage points that can be derived from a grammar alone.
struct Landmark {
  enum class Kind : std::uint8_t {
    lowest,
    highest,
    all_sizes_highest,
    // For these four, the answer must depend on the first or the last round of a loop. For the last
    // two, the loop must also have as many rounds as it may.
    first_round,
    last_round,
    first_of_most,
    last_of_most,
  };
  Kind kind;
  const Command* site;
  std::string name;
  std::string description;

  bool is_about_a_round() const { return kind >= Kind::first_round; }
  bool needs_most_rounds() const { return kind >= Kind::first_of_most; }
};

std::vector<Landmark> landmarks_of(const Syntax& syntax);

/// What a valid case holds, in the terms of its grammar.
struct Survey {
  struct Extremes {
    const Command* site;
    Value lowest;
    Value highest;
  };
  /// For each site, the range of its values or its strings' lengths.
  std::vector<Extremes> values;
  /// One entry for each landmark. For a landmark about a round, it says only that the case has that
  /// round. Whether the answer depends on it is for the caller to find out.
  std::vector<bool> reaches;
  std::size_t choices = 0;
};

Survey survey(const Grammar& source, const std::vector<Landmark>& landmarks, std::string_view text);

/// Up to two valid cases that differ from `text` in the landmark's round: one with other values
/// there, and one without the round, if the loop's count may be lowered.
std::vector<std::string> with_round_changed(const Grammar& source, const Landmark& landmark,
                                            const std::string& text);

/// Repeats one round of the landmark's loop until the loop has as many rounds as it may. The
/// landmark's own round stays first or last. The result is empty if that gives no valid case.
std::string with_most_rounds(const Grammar& source, const Landmark& landmark,
                             const std::string& text, Random& random);

}  // namespace gridjudge::grammar
