#pragma once

#include <optional>

#include "sandbox/sandbox.hpp"
#include "source/program_source.hpp"

namespace gridjudge {

struct BuildCommand {
  Words words;
  std::string dialect;
};

struct BuildPlan {
  std::vector<BuildCommand>
      commands;            ///< One for each dialect, tried in turn. None if nothing is built.
  double cpu_seconds = 0;  ///< For each of them.
  std::uint64_t memory_mb = 0;
  std::size_t longest_message = 4000;
};

struct BuildFailure {
  std::string message;
  Blame blame = Blame::submission;
  bool may_be_load = false;  ///< On a quieter machine the build might succeed.
};

/// The dialect in which a Compiler has built the program in this folder, or nothing.
std::string dialect_of_build(const fs::path& folder);

/// Builds programs in a sandbox of its own. For one thread at a time.
class Compiler {
 public:
  explicit Compiler(SandboxPlan plan);

  /// Copies the sources and all that was made of them to `destination`. If no dialect builds, the
  /// failure is that of the one with the fewest errors.
  std::optional<BuildFailure> compile(const ProgramSource& source, const BuildPlan& build,
                                      const fs::path& destination);

 private:
  Sandbox sandbox_;
};

}  // namespace gridjudge
