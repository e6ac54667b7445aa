#include "judge/run/tool.hpp"

#include <algorithm>

#include "core/hash.hpp"
#include "core/text/characters.hpp"
#include "core/text/display.hpp"
#include "sandbox/machine_limits.hpp"
#include "source/author_names.hpp"
#include "testlib/provided.hpp"

namespace gridjudge {
namespace {

std::uint64_t checksum_of(const ProgramSource& source, const Limits& limits) {
  std::string text =
      fmt::format("{} {} {}", limits.time_seconds, limits.memory_mb, limits.output_mb);
  for (const SourceFile& file : source.files)
    text += fmt::format(" {} {}", file.name, hash_bytes(file.code));
  return hash_bytes(text);
}

bool mentions_testlib(const SourceFile& file) {
  return contains_any(file.code, {"testlib", "Testlib"});
}

}  // namespace

Tool::Tool(Builder& builder, std::string name, ProgramSource source, const Limits& limits)
    : name_(std::move(name)),
      may_use_testlib_(std::ranges::any_of(source.files, mentions_testlib)) {
  if (may_use_testlib_) supply_testlib(source);
  checksum_ = checksum_of(source, limits);
  program_ = std::async(std::launch::deferred, [&builder, limits, source = std::move(source)] {
    try {
      BuildRecipe recipe = builder.prepare(
          source,
          {.limits = limits, .time_allowance = false, .memory_allowance = false, .grace = 1});
      recipe.build.longest_message = kMiB;
      return builder.build(recipe);
    } catch (const SubmissionError& error) {
      std::string message = error.what();
      restore_names(message, source);
      throw SubmissionError("{}", message);
    }
  });
}

std::optional<std::string> Tool::build_errors() const try {
  program_.get();
  return std::nullopt;
} catch (const SubmissionError& error) {
  return error.what();
}

const Program& Tool::program() const {
  const std::optional<std::string> errors = build_errors();
  if (!errors) return program_.get();
  throw MachineError("{} could not be built:\n{}", name_,
                     excerpt(*errors, BuildPlan().longest_message));
}

bool Tool::is_testlib_checker() {
  if (!may_use_testlib_) return false;
  const std::lock_guard lock(asking_);
  if (!is_testlib_checker_) {
    // Its exit codes can be redefined, so they prove nothing. What gives a checker away is that it
    // opens its third argument as a file, where a Kattis validator is given a folder.
    const ProgramRun trial = run({"empty", "empty", "absent/"}, "", {{"empty", ""}});
    if (!trial.succeeded()) require_fair_run(trial);
    is_testlib_checker_ = contains_any(trial.errors, {R"(not found: "absent/")"});
  }
  return *is_testlib_checker_;
}

Runner& Tool::runner() {
  std::optional<Runner>& runner = runners_.local();
  if (!runner) runner.emplace(program());
  return *runner;
}

ProgramRun Tool::run(const Words& arguments, std::string_view input, const GivenFiles& files) {
  return runner().run({.arguments = arguments, .input = input, .files = files});
}

ProgramRun Tool::run_warm(const Words& arguments, std::string_view input) {
  return runner().run_warm({arguments, input}, [](std::string_view) { return true; });
}

void Tool::require_fair_run(const ProgramRun& run) const {
  check_machine_was_fair(run, run_limits_for(program()), program().plan);
}

std::string Tool::how_it_ended(const ProgramRun& run) const {
  const std::optional<Breach> breach = breach_of(run, program());
  return breach ? "it " + breach->message : describe_crash(run);
}

}  // namespace gridjudge
