#pragma once

#include <algorithm>
#include <stdexcept>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "package/open/open_problem.hpp"
#include "problem/analyst.hpp"
#include "problem/problem.hpp"

namespace gridjudge::testing {

struct KnownCase {
  std::string text;
  int answer;
};

/// What a program with the fault does on the case. Work it out from the fault's description, and
/// never copy it from the model.
struct PinnedFault {
  std::string_view fault;
  const KnownCase& game;
  std::string_view output;  ///< An answer, "crash" or "hang".
};

inline std::string suite_input(std::string_view slug, std::string_view name) {
  for (const NamedCase& test : native_problem(slug).contents.own_cases()) {
    if (fs::path(test.name).filename() == name) return test.input;
  }
  throw std::invalid_argument("The default suite has no case " + std::string(name));
}

inline std::string printed_by(const FaultyRun& run) {
  if (run.ending == FaultyRun::Ending::answers) return run.answer;
  return run.ending == FaultyRun::Ending::crashes ? "crash" : "hang";
}

/// Each fault of the problem has a pin, and each pin is a wrong output that its fault gives.
inline void expect_every_fault_pinned(std::string_view slug, std::span<const PinnedFault> pins) {
  const Problem& problem = native_problem(slug);
  const std::span<const Fault> faults = problem.analyst().faults();
  for (const Fault& fault : faults) {
    EXPECT_GT(std::ranges::count(pins, fault.name, &PinnedFault::fault), 0)
        << fault.name << " has no pin";
  }
  for (const auto& [name, game, output] : pins) {
    SCOPED_TRACE(name);
    const auto fault = std::ranges::find(faults, name, &Fault::name);
    ASSERT_TRUE(fault != faults.end()) << "No such fault";
    const std::string answer = std::to_string(game.answer);
    const std::vector<FaultyRun> runs = problem.analyst().run_faults(game.text);
    EXPECT_EQ(problem.rules.answer(game.text, Method::reference), answer);
    EXPECT_NE(output, answer);
    EXPECT_EQ(printed_by(runs.at(fault - faults.begin())), output);
  }
}

}  // namespace gridjudge::testing
