#pragma once

// This module builds programs (build/), runs them (run/), rules on each run (verdict/) and grades
// whole classes (grade/). Start with Builder below, and then read Judge:
//
//   Builder builder(options);
//   const Program program = builder.build(builder.prepare(submission_at(path)));
//   const CaseResult result = Judge(program).try_case(input, answer);
//
// A SubmissionError from prepare() or build() means CE. Any other error means IE.

#include <future>
#include <map>
#include <mutex>

#include "judge/build/build_cache.hpp"
#include "judge/build/compiler.hpp"
#include "judge/build/toolchain.hpp"
#include "judge/verdict/judge.hpp"
#include "submissions/find_program.hpp"

namespace gridjudge {

/// What a program is held to.
struct Terms {
  Limits limits;
  // Whether a slower language gets its allowance on top.
  bool time_allowance = true;
  bool memory_allowance = true;
  double grace = kUsualGrace;
  bool errors_are_output = false;  ///< Standard error counts toward the limit on output.
};

struct BuilderOptions {
  Limits limits;  ///< Of programs that have no Terms of their own.
  Confinement confinement = Confinement::namespaces;
  bool warm = true;           ///< If false, every build and every run starts from nothing.
  fs::path languages_file;    ///< Optional.
  Words chosen_languages;     ///< By name. They win over others with the same extensions.
  double build_seconds = 30;  ///< Of CPU, before each language's factor.
  std::uint64_t build_memory_mb = 1024;
  fs::path cache_folder;                ///< Optional.
  std::vector<fs::path> private_paths;  ///< Hidden even if they lie among the system's folders.
};

/// A program that has been found, but not yet built.
struct BuildRecipe {
  ProgramSource source;
  Limits limits;  ///< With the language's allowance.
  const Toolchain* toolchain = nullptr;
  BuildPlan build;
  double grace = kUsualGrace;
  bool errors_are_output = false;
  std::string text;  ///< All that the build depends on.

  /// Changes whenever anything that a verdict depends on does, other than the case.
  std::uint64_t checksum() const;
};

/// Thread-safe.
class Builder {
 public:
  /// Throws a MachineError, with the fix, if the sandbox is wanted and this machine has none.
  explicit Builder(BuilderOptions options);

  const BuilderOptions& options() const { return options_; }
  const Languages& languages() const { return languages_; }
  const BuildCache& cache() const { return cache_; }

  BuildRecipe prepare(const Submission& submission);
  BuildRecipe prepare(ProgramSource source, const Terms& terms);
  Program build(const BuildRecipe& recipe);
  /// Says how many builds will follow. A header is precompiled only if there are enough of them.
  void expect_builds(std::size_t count) { expected_builds_ = count; }

 private:
  /// What is known of a language's tools. Each part is worked out once, when it is first wanted,
  /// and then gives every thread the same value or the same error.
  struct Tools {
    std::shared_future<Toolchain> found;
    std::shared_future<void> can_build;
    std::shared_future<void> can_run;
    std::shared_future<fs::path> hosts;  ///< Their folder; empty if they do not build.
    std::mutex precompiling;
    std::timed_mutex compiling_warm;
    std::optional<Compiler> warm_compiler;
  };

  Tools& tools_for(const Language& language);
  BuildRecipe probe_for(const Language& language);
  SandboxPlan plan_for(const BuildRecipe& recipe) const;
  fs::path within_reach(const fs::path& built);
  void compile_fairly(const BuildRecipe& recipe, const fs::path& destination);
  Program compile_or_find(const BuildRecipe& recipe);
  void require_probe_to_build(const Language& language);
  void require_probe_to_run(const Language& language);

  // In head_starts.cpp.
  fs::path build_hosts(const Language& language);
  std::optional<SandboxPlan> with_host(SandboxPlan plan, const Language& language,
                                       const std::string& host, std::uint64_t memory_mb,
                                       const Words& options = {});
  /// The options by which a program takes its hash seed. What they need is added to `plan`.
  Words allow_hash_seed(SandboxPlan& plan, const Language& language);
  std::optional<fs::path> precompiled_header(const ProgramSource& source);
  /// Builds with a precompiled header or a warm compiler. Returns false if neither applies or the
  /// build fails. The caller then builds in the plain way, as only that may give a CE.
  bool compile_with_head_start(const BuildRecipe& recipe, const fs::path& destination);

  BuilderOptions options_;
  Languages languages_;
  BuildCache cache_;
  std::mutex copying_;
  std::optional<ScratchFolder> open_copies_;  ///< See within_reach().
  LoadGate gate_;
  std::atomic<std::size_t> expected_builds_ = 1;
  std::mutex listing_tools_;
  std::map<const Language*, Tools> tools_;
};

}  // namespace gridjudge
