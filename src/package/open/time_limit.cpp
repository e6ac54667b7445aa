#include "package/open/time_limit.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/ranges.h>

#include "core/system/machine.hpp"
#include "core/text/characters.hpp"

namespace gridjudge {
namespace {

constexpr double kLongestTimedRun = 60;

std::vector<const Example*> timed_examples(const ExampleRunner& runner) {
  std::vector<const Example*> timed;
  for (const Example& example : runner.examples()) {
    if (std::ranges::count(example.expectations, Expectation::Bound::lower, &Expectation::bound) >
        0)
      timed.push_back(&example);
  }
  return timed;
}

Terms timing_terms(Terms terms) {
  terms.limits.time_seconds = kLongestTimedRun;
  terms.time_allowance = false;
  terms.grace = 1;
  return terms;
}

/// Why this submission's times cannot be used for the limit. Empty if they can.
std::string why_untimed(const SubmissionResult& result) {
  if (std::ranges::count(result.verdicts, Verdict::tle) > 0)
    return fmt::format("it takes more than {} s", kLongestTimedRun);
  if (result.message.empty()) return "";
  std::string_view message = result.message;
  return fmt::format("it got {}: {}", name_of(result.verdict), take_line(message));
}

/// All that the limit depends on, beside the machine.
std::string recipe_of_limit(const Package& package, const ExampleRunner& runner,
                            const CaseList& cases, const Terms& terms) {
  std::string text = fmt::format(
      "{} {} {} {} {}\n", cases.identity().checksums.inputs, cases.identity().checksums.answers,
      cases.marking().checksum, package.metadata.accepted_margin, package.metadata.time_resolution);
  for (const Example* example : timed_examples(runner)) {
    for (const Expectation& expectation : example->expectations)
      text += fmt::format("{} {}\n", expectation.cases, static_cast<int>(expectation.bound));
    try {
      text += example->name + to_hex(runner.prepare(*example, timing_terms(terms)).checksum());
    } catch (const std::exception& error) {
      text += error.what();
    }
  }
  return text;
}

[[noreturn]] void give_up(const Package& package, const InferredLimit& limit) {
  for (const ExampleRun& run : limit.runs) {
    if (run.result.verdict != Verdict::ie) continue;
    throw MachineError("the time limit cannot be inferred, as submissions/{} was not judged: {}",
                       run.result.name, run.result.message);
  }
  throw UsageError(
      "{}: the package states no time limit, and no solution in submissions/accepted could be "
      "timed; give --time-limit{}{}",
      package.folder.string(), limit.warnings.empty() ? "" : "\n", fmt::join(limit.warnings, "\n"));
}

}  // namespace

double limit_with_margin(double slowest_seconds, const Metadata& metadata) {
  const double steps =
      std::ceil(slowest_seconds * metadata.accepted_margin / metadata.time_resolution);
  // Rounded, so that three steps of 0.1 are 0.3.
  return std::round(std::max(steps, 1.0) * metadata.time_resolution * 1e6) / 1e6;
}

InferredLimit infer_time_limit(const Package& package, const ExampleRunner& runner,
                               const Terms& terms) {
  InferredLimit limit{.runs = runner.run(timed_examples(runner), timing_terms(terms),
                                         ExampleRunner::Extent::lower_bounds)};
  std::optional<Timing> slowest;
  bool has_solution = false;
  for (const ExampleRun& run : limit.runs) {
    if (const std::string why = why_untimed(run.result); !why.empty()) {
      limit.warnings.push_back(fmt::format(
          "the time limit does not allow for submissions/{}, as {}", run.result.name, why));
      continue;
    }
    has_solution |= run.example->is_in("accepted") || run.result.verdict == Verdict::ac;
    for (const Expectation& expectation : run.example->expectations) {
      if (expectation.bound != Expectation::Bound::lower) continue;
      const std::optional<Timing> timing = runner.slowest(run, expectation);
      if (timing && (!slowest || timing->seconds > slowest->seconds)) slowest = timing;
    }
  }
  if (!has_solution || !slowest) return limit;

  const Metadata& metadata = package.metadata;
  limit.seconds = limit_with_margin(slowest->seconds, metadata);
  limit.reason = fmt::format("{} takes {:.2f} s, and the margin is {:g}", slowest->submission,
                             slowest->seconds, metadata.accepted_margin);
  return limit;
}

InferredLimit remembered_limit(Builder& builder, std::string_view recipe,
                               const std::function<InferredLimit()>& infer) {
  const Words kept = builder.cache().recall_or_make(
      fmt::format("inferred time limit on {}\n{}", this_machine().cpu, recipe), [&] {
        const InferredLimit limit = infer();
        return joined({fmt::to_string(limit.seconds), limit.reason}, limit.warnings);
      });
  return {std::stod(kept.at(0)), kept.at(1), Words(kept.begin() + 2, kept.end())};
}

InferredLimit remembered_time_limit(const Package& package, const ExampleRunner& runner,
                                    const CaseList& cases, const Terms& terms, Builder& builder) {
  InferredLimit limit =
      remembered_limit(builder, recipe_of_limit(package, runner, cases, terms), [&] {
        InferredLimit measured = infer_time_limit(package, runner, terms);
        if (measured.seconds == 0) give_up(package, measured);
        return measured;
      });
  limit.warnings = joined(limit.warnings, runner.left_out("accepted"));
  return limit;
}

}  // namespace gridjudge
