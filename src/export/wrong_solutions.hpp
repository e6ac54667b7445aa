#pragma once

#include <string>
#include <vector>

#include "problem/problem.hpp"

namespace gridjudge {

/// The accepted solution with one of the problem's known faults.
struct WrongSolution {
  std::size_t fault;  ///< Its place in the analyst's faults().
  std::string path;   ///< In a Kattis package.
  std::string source;
};

/// One for each edit in the problem's package/mistakes.txt. An edit is three lines:
///
///   skips-turn-1000        the name of a fault whose model always gives an answer
///   - turn <= kLastTurn    text that stands once in accepted.cc
///   + turn < kLastTurn     what replaces it
std::vector<WrongSolution> wrong_solutions(const Problem& problem);

}  // namespace gridjudge
