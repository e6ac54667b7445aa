#pragma once

#include "problem/problem.hpp"

namespace gridjudge {

/// False if the problem's checker breaks down on the solution's own answer, as where a validator
/// lets an input pass that has no answer. The case, which we have made, is then noted as dropped.
inline bool can_be_judged(const Problem& problem, std::string_view input, std::string_view answer) {
  try {
    if (problem.checker.is_program()) problem.checker.accepts(input, answer, answer);
    return true;
  } catch (const CheckerFault& fault) {
    problem.rules.note_dropped(input, fault.what());
    return false;
  }
}

}  // namespace gridjudge
