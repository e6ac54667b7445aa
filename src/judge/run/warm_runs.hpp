#pragma once

#include <functional>
#include <map>

#include "judge/build/program.hpp"

namespace gridjudge {

/// Runs a program in a runtime that is already started, where that is sure to change nothing but
/// the time. A warm run stands only if it passes, far from every limit; all else is settled by a
/// fresh process, and so are the first pass and a sample of the later ones.
/// docs/languages.md has the rules in full. For one thread at a time.
class WarmRuns {
 public:
  explicit WarmRuns(const Program& program) : program_(program) {}

  /// The run that counts. `passes` is asked at most once, of the output of a warm run.
  /// `run_fresh` must use the same hash seed.
  ProgramRun run(const Words& arguments, std::string_view input,
                 const std::function<bool(std::string_view)>& passes,
                 const std::function<ProgramRun()>& run_fresh, HashSeed seed = kFirstHashSeed);

 private:
  std::optional<ProgramRun> try_warm(const Words& arguments, std::string_view input, HashSeed seed);

  const Program& program_;
  /// By the command of its host. A runtime that takes its hash seed at the start needs one for
  /// each.
  std::map<Words, Sandbox> sandboxes_;
  std::uint64_t served_ = 0;  ///< Since a host was last given up.
  std::uint64_t hits_ = 0;
  std::uint64_t misses_ = 0;
};

}  // namespace gridjudge
