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

/// Where the sandbox stops the program. The times are longer than its time limit, by its grace.
RunLimits run_limits_for(const Program& program);

struct Breach {
  Limit limit;
  std::string message;  ///< Such as "used more than 256 MiB".
};

/// The limit that a run broke, or the one that counts if it broke several. Memory and CPU time go
/// by what was measured, whether or not the run had to be stopped.
std::optional<Breach> breach_of(const ProgramRun& run, const Program& program);

/// The run's exit code or signal, with the end of its standard error on further lines.
std::string describe_crash(const ProgramRun& run);

/// What one run is given.
struct Invocation {
  Words arguments;
  std::string_view input;
  HashSeed seed = kFirstHashSeed;
  // Only a fresh run is given these two.
  GivenFiles files;
  Words environment;  ///< Further variables, each as NAME=VALUE.
};

/// Runs one program again and again, in sandboxes of its own. For one thread at a time.
class Runner {
 public:
  /// With `reruns_alone`, every fresh run goes through rerun_if_in_doubt().
  explicit Runner(const Program& program, bool reruns_alone = false)
      : limits(run_limits_for(program)),
        program_(program),
        reruns_alone_(reruns_alone),
        sandbox_(program.plan) {}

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

  RunLimits limits;  ///< Where fresh runs are stopped. It may be changed between runs.

 private:
  std::optional<ProgramRun> try_warm(const Invocation& call);

  const Program& program_;
  bool reruns_alone_;
  Sandbox sandbox_;
  /// By the command of the host. A runtime that takes its hash seed at its start needs a host for
  /// each seed.
  std::map<Words, Sandbox> warm_sandboxes_;
  std::uint64_t served_ = 0;  ///< The successful warm runs since a host was last given up.
  std::uint64_t hits_ = 0;    ///< The warm runs that could be used, and those that could not.
  std::uint64_t misses_ = 0;
};

}  // namespace gridjudge
