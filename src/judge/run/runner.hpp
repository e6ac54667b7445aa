#pragma once

// This module runs built programs and reports facts: what a run printed, what it used and how it
// ended. It gives no verdicts; judge/verdict does. Start at Runner, through which every run of a
// built program goes. A Tool (tool.hpp) is a problem's own program with a Runner for each thread.
// hosts/ holds the Java and Python side of warm runs, and probes/ the code that a ProbedProgram
// adds to a solution.

#include <functional>
#include <map>
#include <optional>

#include "judge/build/program.hpp"

namespace gridjudge {

/// What one run is given.
struct Invocation {
  Words arguments;
  std::string_view input;
  HashSeed seed = kFirstHashSeed;
  // Only a fresh run heeds the rest.
  GivenFiles files;
  Words environment;              ///< Further variables, each as NAME=VALUE.
  std::uint64_t small_stack = 0;  ///< This and the deadline are as in RunLimits.
  double deadline_seconds = RunLimits().deadline_seconds;
  bool reruns_alone = false;  ///< Whether the run goes through Runner::rerun_if_in_doubt().
};

/// Runs one program again and again, in sandboxes of its own. For one thread at a time.
class Runner {
 public:
  explicit Runner(const Program& program) : program_(program), sandbox_(program.plan) {}

  /// Runs the program in a fresh process, once the load gate lets it.
  ProgramRun run(const Invocation& call);
  /// Tries a runtime that is already started, to save the time of a start. That run is returned
  /// only if it ends well, far from every limit, and `passes` accepts its output. Otherwise a fresh
  /// run is made and returned. The first warm run and a sample of the later ones are also repeated
  /// fresh. If the two ever differ, the program gets no more warm runs. `passes` is called at most
  /// once.
  ProgramRun run_warm(const Invocation& call, const std::function<bool(std::string_view)>& passes);

  /// The program as one side of a dialogue. The caller takes the turn at the load gate.
  Speaker speaker(const Invocation& call);
  /// Calls `run_once` during a turn at the load gate. Our other runs and builds can cause a timeout
  /// or a kill, so after one of those it is called again with the machine to itself.
  ProgramRun rerun_if_in_doubt(const std::function<ProgramRun()>& run_once);

 private:
  std::optional<ProgramRun> try_warm(const Invocation& call);

  const Program& program_;
  Sandbox sandbox_;
  /// By the command of the host. A runtime that takes its hash seed at its start needs a host for
  /// each seed.
  std::map<Words, Sandbox> warm_sandboxes_;
  std::uint64_t served_ = 0;  ///< The successful warm runs since a host was last given up.
  std::uint64_t hits_ = 0;    ///< The warm runs that could be used, and those that could not.
  std::uint64_t misses_ = 0;
};

}  // namespace gridjudge
