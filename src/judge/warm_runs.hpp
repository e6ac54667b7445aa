#pragma once

#include <functional>

#include "judge/program.hpp"

namespace gridjudge {

/// Runs a program in a runtime that is already started, where that is sure to change nothing but
/// the time. A warm run stands only if it passes, far from every limit; all else is settled by a
/// fresh process, and so are a host's first pass and a sample of the later ones.
/// docs/languages.md has the rules in full. For one thread at a time.
class WarmRuns {
 public:
  explicit WarmRuns(const Program& program) : program_(program) {}

  /// The run that counts. `passes` is asked at most once, of the output of a warm run.
  ProgramRun run(const Words& arguments, std::string_view input,
                 const std::function<bool(std::string_view)>& passes,
                 const std::function<ProgramRun()>& run_fresh);

 private:
  std::optional<ProgramRun> try_warm(const Words& arguments, std::string_view input);

  const Program& program_;
  std::optional<Sandbox> sandbox_;
  std::uint64_t served_ = 0;  ///< By the present host.
  std::uint64_t hits_ = 0;
  std::uint64_t misses_ = 0;
};

}  // namespace gridjudge
