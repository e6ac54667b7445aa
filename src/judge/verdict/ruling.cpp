#include "judge/verdict/ruling.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

#include <boost/algorithm/string/replace.hpp>

#include "core/text/characters.hpp"
#include "core/text/display.hpp"
#include "problem/layout_checker.hpp"
#include "sandbox/machine_limits.hpp"

namespace gridjudge {
namespace {

using Ruling = std::pair<Verdict, std::string>;

double wall_limit(const Program& program) {
  return std::max(kUsualGrace, program.grace) * program.limits.time_seconds + 1;
}

std::optional<Ruling> limit_that_was_hit(const ProgramRun& run, const Program& program) {
  const Limits& limits = program.limits;
  if (run.stopped_by == Limit::output) {
    return Ruling{Verdict::ole, fmt::format("printed more than {} MiB", limits.output_mb)};
  }
  if (run.memory_bytes > limits.memory_mb * kMiB) {
    return Ruling{Verdict::mle, fmt::format("used more than {} MiB", limits.memory_mb)};
  }
  if (run.stopped_by == Limit::scratch_files) {
    return Ruling{Verdict::ole,
                  fmt::format("made more than {}", counted(kMostScratchFiles, "file"))};
  }
  if (run.cpu_seconds > limits.time_seconds) {
    return Ruling{Verdict::tle, fmt::format("used more than {:g} s of CPU", limits.time_seconds)};
  }
  if (run.stopped_by == Limit::wall) {
    return Ruling{Verdict::tle, fmt::format("was still waiting after {:g} s", wall_limit(program))};
  }
  if (run.stopped_by == Limit::deadline) {
    return Ruling{
        Verdict::tle,
        fmt::format("was stopped after {:.1f} s, its share of the total time", run.wall_seconds)};
  }
  if (run.stopped_by == Limit::tasks) {
    return Ruling{Verdict::re,
                  fmt::format("started more than {} processes and threads", RunLimits{}.tasks)};
  }
  return std::nullopt;
}

std::string describe_crash(const ProgramRun& run) {
  std::string text = fmt::format("exit code {}", run.exit_code);
  if (const char* name = sigabbrev_np(run.signal); run.signal != 0) {
    text = name != nullptr ? fmt::format("SIG{} ({})", name, sigdescr_np(run.signal))
                           : fmt::format("signal {}", run.signal);
  }
  constexpr std::size_t kLongestTail = 1000;
  const std::string_view errors = trim(run.errors);
  if (errors.empty()) return text;
  const std::size_t skipped = errors.size() - std::min(errors.size(), kLongestTail);
  return text + (skipped > 0 ? "\n…" : "\n") + to_valid_utf8(errors.substr(skipped));
}

Ruling rule_on_failure(const ProgramRun& run, const Program& program) {
  const auto was_printed = [&](const std::string& sign) {
    return run.errors.find(sign) != std::string::npos;
  };
  if (!run.succeeded() && std::ranges::any_of(program.language->out_of_memory, was_printed)) {
    return {Verdict::mle, "was refused memory: " + describe_crash(run)};
  }
  if (run.filled_scratch) {
    return {Verdict::ole, fmt::format("wrote {} MiB of files", program.plan.scratch_bytes / kMiB)};
  }
  if (!run.succeeded()) return {Verdict::re, describe_crash(run)};
  return {Verdict::wa, ""};
}

bool has_unicode_space(std::string_view text) {
  for (; !text.empty(); text.remove_prefix(1)) {
    if (space_length(text) > 1) return true;
  }
  return false;
}

/// A file may have gained a byte order mark or a no-break space in an editor, but a program that
/// prints one would fail on the real judge.
bool has_odd_space(std::string_view output, const Question& question) {
  return question.marking.checker->takes_unicode_space() && has_unicode_space(output) &&
         !has_unicode_space(trim(question.answer));
}

/// True if the answer is the first or last line of a longer output, or ends the last line.
bool buries_answer(std::string_view output, std::string_view expected) {
  output = trim(output);
  expected = trim(expected);
  if (expected.empty() || output.size() <= expected.size()) return false;
  const char before = output[output.size() - expected.size() - 1];
  return (output.starts_with(expected) && is_line_break(output[expected.size()])) ||
         (output.ends_with(expected) && std::string_view("\n\t :=").find(before) != output.npos);
}

/// True if it holds what no person would print: a control character other than a space or the
/// escape that starts a colour, or bytes that are not UTF-8.
bool has_stray_bytes(std::string_view text) {
  constexpr int kEscape = 0x1B;
  constexpr int kDelete = 0x7F;
  while (!text.empty()) {
    const auto [code, bytes] = take_character(text);
    if (code < 0 || code == kDelete || (code < ' ' && code != kEscape && space_length(bytes) == 0))
      return true;
  }
  return false;
}

std::string hint_for(const ProgramRun& run, std::string_view expected, const Program& program) {
  const bool is_buried = buries_answer(run.output, expected);
  std::string_view answer_left = trim(expected);
  const bool starts_well =
      !answer_left.empty() && trim(run.output).starts_with(trim(take_line(answer_left)));
  if ((is_buried || starts_well) && has_stray_bytes(run.output) && !has_stray_bytes(expected)) {
    return "the output has stray bytes that are not text; a string may lack its terminator '\\0', "
           "or be printed past its end";
  }
  if (is_buried) {
    std::string_view output = run.output;
    if (take_token(output) == "#1" && trim(output) == trim(expected))
      return "the answer is right, but \"#1\" before it is the format of Samsung's judge; print "
             "the answer alone";
    return "the right answer is there, among other output; print debug output to standard error";
  }
  if (!program.hard_coded_file.empty()) {
    constexpr std::size_t kLongestName = 80;
    return fmt::format("the program opens {}; it must use standard input and output",
                       excerpt(program.hard_coded_file, kLongestName));
  }
  return "";
}

}  // namespace

RunLimits run_limits_for(const Program& program) {
  return {.cpu_seconds = program.limits.time_seconds * program.grace,
          .wall_seconds = wall_limit(program),
          .memory_bytes = program.limits.memory_mb * kMiB,
          .output_bytes = program.limits.output_mb * kMiB,
          .errors_are_output = program.errors_are_output};
}

bool is_too_slow(const ProgramRun& run, const Program& program) {
  const std::optional<Ruling> ruling = limit_that_was_hit(run, program);
  return ruling && ruling->first == Verdict::tle;
}

bool ended_well(const ProgramRun& run, const Program& program) {
  return run.succeeded() && !limit_that_was_hit(run, program);
}

std::string describe_end(const ProgramRun& run, const Program& program) {
  const std::optional<Ruling> limit = limit_that_was_hit(run, program);
  return limit ? "it " + limit->second : describe_crash(run);
}

Mismatch mismatch_of(std::string_view output, const Opinion& opinion, const Question& question) {
  const bool is_odd = opinion.mismatch == Mismatch::none && has_odd_space(output, question);
  return is_odd ? Mismatch::malformed : opinion.mismatch;
}

CaseResult judge_run(const ProgramRun& run, const Opinion& opinion, const Question& question,
                     const Program& program) {
  CaseResult result{
      .verdict = Verdict::ac,
      .usage = {.cpu_us = static_cast<std::uint64_t>(std::ceil(run.cpu_seconds * 1e6)),
                .wall_us = static_cast<std::uint64_t>(run.wall_seconds * 1e6),
                .memory_kib = run.memory_bytes / kKiB,
                .warm = run.is_warm ? 1U : 0U}};
  result.judge_message = opinion.judge_message;
  result.team_message = opinion.team_message;
  const Mismatch mismatch = mismatch_of(run.output, opinion, question);
  if (ended_well(run, program)) {
    result.score = question.marking.worth.score_from(opinion);
    if (mismatch == Mismatch::none) return result;
  }

  check_machine_was_fair(run, run_limits_for(program), program.plan);
  const std::optional<Ruling> limit = limit_that_was_hit(run, program);
  std::tie(result.verdict, result.message) = limit ? *limit : rule_on_failure(run, program);
  // Without a root of its own, a program lies in another folder at every grading.
  if (!program.plan.has_own_root())
    boost::replace_all(result.message, program.plan.program_folder.native(), kProgramInSandbox);
  if (result.verdict == Verdict::wa) result.mismatch = mismatch;
  const std::string_view answer = question.marking.as_shown(question.answer);
  result.note_output(answer, run.output);
  const bool only_exit_code_is_wrong =
      result.verdict == Verdict::re && run.signal == 0 && mismatch == Mismatch::none;
  result.hint = only_exit_code_is_wrong ? "the answer was right, but the exit code must be 0"
                                        : hint_for(run, answer, program);
  if (result.mismatch == Mismatch::spacing) result.hint = kLayoutHint;
  if (only_exit_code_is_wrong && !program.language->exit_code_hint.empty())
    result.hint += "; " + program.language->exit_code_hint;
  return result;
}

}  // namespace gridjudge
