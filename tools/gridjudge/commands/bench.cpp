#include <algorithm>

#include "package/open/open_problem.hpp"
#include "results.hpp"

namespace gridjudge::cli {
namespace {

ExitCode run_bench(const Arguments& arguments) {
  // Many threads need more cases to keep them busy for long enough to time.
  const std::int64_t usual_cases = std::clamp(25'000 * arguments.threads(), 100'000, 400'000);
  const ProfilerOptions options{
      .seconds = arguments.decimal("seconds", 0.01, 3600).value_or(30),
      .cases = static_cast<std::uint64_t>(
          arguments.integer("count", 1, 100'000'000).value_or(usual_cases)),
      .profile = arguments.text("profile", "default"),
      .threads = arguments.threads()};
  const std::span<const Problem> problems =
      arguments.has("problem") ? std::span(&native_problem(arguments.text("problem")), 1)
                               : native_problems();
  return show(jobs::bench({problems, options, arguments.text("compare"), arguments.report()}));
}

}  // namespace

Command bench_command() {
  return {
      .name = "bench",
      .summary = "Profile throughput on this machine",
      .description =
          "Times each stage on one thread: read (the bytes alone, as the limit), parse, solve "
          "(parse and engine), reference (parse and reference solver), pipeline (all of `run`) "
          "and generate. Then it times the pipeline on 2, 4, 8, ... threads, up to --threads. "
          "The data is kept in the temporary folder (TMPDIR).",
      .options = {{"compare", "OLD.json",
                   "mark changes beyond the noise; the exit code is 1 if anything got slower"},
                  {"seconds", "S", "about how long to measure (default: 30)"},
                  {"count", "N", "cases a problem (default: 100000 to 400000, by thread count)"},
                  {"profile", "NAME", "the kind of case; `gridjudge problems` lists them"},
                  {kProblemOption.name, kProblemOption.value, "measure only this problem"},
                  kReportOption,
                  kReplaceOption,
                  kThreadsOption},
      .examples = {"gridjudge bench --report before.json", "gridjudge bench --compare before.json"},
      .run = run_bench};
}

}  // namespace gridjudge::cli
