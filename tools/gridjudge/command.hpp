#pragma once

// This module is the command line. It turns words into a request for a function of src/jobs, prints
// the result and picks the exit code. Each command is a file in commands/ that fills in the Command
// below, and main.cpp finds and runs it.

#include <string_view>
#include <vector>

#include "arguments.hpp"

namespace gridjudge::cli {

enum class ExitCode { ok, something_wrong, bad_call, our_failure };

struct Option {
  std::string_view name;   ///< Without the dashes.
  std::string_view value;  ///< "DIR"; empty for a flag; "PATH..." takes one or more.
  std::string_view help;
  bool required = false;
};

/// One description drives parsing, --help, the man page and completion.
struct Command {
  std::string_view name;
  std::string_view summary;  ///< One short line.
  /// Such as {"PROBLEM", "[FILE]"} or {"PROBLEM", "PATH..."}. Their counts are checked.
  std::vector<std::string_view> operands;
  std::string_view description;  ///< Paragraphs, one a line; they are wrapped when shown.
  std::vector<Option> options;
  std::vector<std::string_view> examples;
  ExitCode (*run)(const Arguments&);
  /// Unless this is set, the command runs inside with_threads(), so that TBB obeys --threads.
  bool starts_own_threads = false;
};

/// Each comes from `Command NAME_command()` in commands/NAME.cpp.
const std::vector<Command>& all_commands();

// Options that mean the same in every command.
inline constexpr Option kThreadsOption{"threads", "N",
                                       "threads to use (default: the cores available)"};
inline constexpr Option kProblemOption{"problem", "PROBLEM",
                                       "the problem or package, for a dataset without a manifest"};
inline constexpr Option kReportOption{
    "report", "FILE", "where to write the JSON report (default: a new file in results/)"};
inline constexpr Option kReplaceOption{
    "force", "", "replace a file that gridjudge did not write, or that was edited"};
inline constexpr Option kSeedOption{"seed", "S", "the seed, from 0 to 2^64-1 (default: 1)"};
inline constexpr Option kForceOption{"force", "", "replace what an earlier call wrote at --out"};
inline constexpr Option kShardOption{"shard", "I/N",
                                     "do only part I of N, from 1; `merge` joins the reports"};
inline constexpr Option kEngineOption{"engine", "tuned|reference",
                                      "the solver to use (default: tuned)"};

}  // namespace gridjudge::cli
