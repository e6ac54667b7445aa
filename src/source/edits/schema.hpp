#pragma once

#include "source/edits/mutants.hpp"

namespace gridjudge {

/// A source that holds all its mutants, so that one build serves for hundreds, and probes that
/// count what runs. probes/ has the code that it calls, and says how a run picks its mutant.
struct Schema {
  /// Mutant m of `mutants`, which are in order, has the number m + 1.
  Schema(const Code& code, const std::vector<Unit>& units, const std::vector<Mutant>& mutants);

  std::string text;
  /// For each line, from 0, the mutants to blame for an error there.
  std::vector<Stretch> suspects;
};

/// For each unit the number of its first probe, and last the count of all. A statement has one. A
/// condition has one for false and one for true, and so has each of its clauses. A value has none.
std::vector<std::size_t> first_probes(const Code& code, const std::vector<Unit>& units);

}  // namespace gridjudge
