#pragma once

#include "grammar/landmarks.hpp"
#include "judge/run/probed_program.hpp"

namespace gridjudge {

/// A way in which a case can stand out. Of the cases that have a trait, the best scores highest.
struct Trait {
  /// From the most telling to the least.
  enum class Rank : std::uint8_t {
    record,     ///< The most runs of a line, or the largest or smallest value or answer.
    variety,    ///< The most paths, among cases of one length and one class of answer.
    ending,     ///< The last branches that the solution took.
    path,       ///< A few branches in a row.
    magnitude,  ///< The order of magnitude of a count or of the answer.
    niche,      ///< The most steps at one size or bound. It keeps the search varied.
  };
  Rank rank;
  std::uint64_t key;
  std::int64_t score = 0;
};

/// A valid case, with what the grammar and the solution make of it.
struct Specimen {
  std::string input;
  std::string output;
  std::optional<Trace> trace;
  std::vector<bool> landmarks;
  std::vector<Trait> traits;
  std::size_t choices = 0;  ///< How many values the grammar draws to write this input.
  double seconds = 0;       ///< The cost of a run on it, mostly modelled from its size and steps.

  /// True if the solution has failed on the case, so that it is of no use.
  bool was_dropped() const { return traits.empty(); }
};

std::vector<Trait> traits_of(const Specimen& specimen, const grammar::Survey& survey);

}  // namespace gridjudge
