#include "core/system/machine.hpp"
#include "core/text/display.hpp"
#include "options.hpp"
#include "output.hpp"
#include "problem/analyst.hpp"
#include "report/account/account.hpp"
#include "report/terminal/summaries.hpp"

namespace gridjudge::cli {
namespace {

void print_misses(const Suite& suite) {
  print_text("\n" + survivors_text(suite.missed));
  for (const Fault& fault : suite.missed) {
    if (!fault.edit) print("No case catches submissions/{}.\n", printable(fault.name));
  }
  for (const CoveragePoint& point : suite.unreached)
    print("In no case: {}\n", printable(point.description));
  print("They catch {} of {} mutants and wrong solutions, and reach {} of {} bounds.\n",
        suite.faults - suite.missed.size(), suite.faults, suite.points - suite.unreached.size(),
        suite.points);
}

ExitCode run_suite(const Arguments& arguments) {
  const SharedProblem opened = chosen_problem(arguments);
  const Problem& problem = opened->problem();
  const std::string folder = arguments.text("out");
  const std::uint64_t seed = arguments.has("seed") ? arguments.seed() : secret_number();
  const auto [suite, disagreements, warnings] =
      jobs::suite({*opened, folder, seed, arguments.force()});
  print("Wrote {} of {} to {}, chosen from {}.\n", counted(suite.cases.size(), "case"),
        printable(problem.title), printable(folder), with_commas(suite.pool_size));
  if (problem.parts.analyst == nullptr) {
    print_misses(suite);
  } else if (suite.shortfalls.empty()) {
    print("They catch all {} known faults at least twice, and reach all {} coverage points.\n",
          suite.faults, suite.points);
  }
  for (const std::string& goal : suite.shortfalls) {
    warn(fmt::format("this suite falls short of '{}'", goal));
  }
  warn_of(warnings);
  for (const auto& [solution, reference, explanation] : disagreements) {
    print("\n{} {}, so the suite cannot be trusted yet.\n\n{}", printable(solution),
          solution == reference ? "fails on its own answers"
                                : "disagrees with " + printable(reference),
          account_of({.verdict = explanation.counterexample.result.verdict}, {explanation}).text());
  }
  return disagreements.empty() ? ExitCode::ok : ExitCode::something_wrong;
}

}  // namespace

Command suite_command() {
  return {
      .name = "suite",
      .summary = "Write a small, strong dataset for grading programs",
      .operands = {"PROBLEM"},
      .description =
          "Writes 64 cases in the files layout: the official samples, then cases chosen from a "
          "large pool so that every known fault is caught at least twice and every coverage point "
          "is reached. Small cases come first, and each name says what its case was chosen for.\n"
          "For a package, the faults are mutants of its solution and its wrong solutions, and the "
          "points are the bounds of its grammar. It lists those that the suite misses, and exits "
          "with 1 if two accepted solutions disagree.\n"
          "Each call draws a secret seed and stores it in the suite's manifest.json. With --seed "
          "it makes that suite again.",
      .options = with_build_options(
          {{"out", "DIR", "the folder to write", true},
           {"seed", "S", "the seed, from 0 to 2^64-1 (default: a fresh secret one)"},
           kForceOption,
           kThreadsOption}),
      .examples = {"gridjudge suite snake --out tests/snake", "gridjudge suite vacuum --out tests"},
      .run = run_suite};
}

}  // namespace gridjudge::cli
