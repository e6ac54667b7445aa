#include "judge/verdict/ruling.hpp"

#include <algorithm>
#include <cmath>

#include "core/text/characters.hpp"
#include "core/text/display.hpp"
#include "core/text/numbers.hpp"
#include "problem/layout_checker.hpp"
#include "sandbox/machine_limits.hpp"
#include "source/lexemes.hpp"

namespace gridjudge {
namespace {

Verdict verdict_for(Limit broken) {
  if (broken == Limit::output || broken == Limit::scratch_files) return Verdict::ole;
  if (broken == Limit::memory) return Verdict::mle;
  return broken == Limit::tasks ? Verdict::re : Verdict::tle;
}

/// The verdict and the message of a run that did not pass. The first rule that fits decides.
std::pair<Verdict, std::string> rule_on_failure(const ProgramRun& run, const Program& program) {
  if (const std::optional<Breach> breach = breach_of(run, program))
    return {verdict_for(breach->limit), breach->message};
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

/// True if the program gave its answer to `exit`, which takes a number as the exit code. In Python
/// it writes a text to standard error.
bool exits_with_answer(const ProgramRun& run, std::string_view expected) {
  if (run.exit_code == 0 || run.signal != 0 || !is_blank(run.output) || is_blank(expected))
    return false;
  if (!run.errors.empty()) return trim(run.errors) == trim(expected);
  // Programs give up with 1 or -1, which are common answers too.
  const std::optional<std::int64_t> number = plain_integer(trim(expected));
  return number && run.exit_code != 1 && run.exit_code != 255 &&
         static_cast<std::uint8_t>(*number) == run.exit_code;
}

std::string hint_for(const ProgramRun& run, std::string_view expected, const Program& program) {
  if (exits_with_answer(run, expected))
    return "`exit` does not print your answer, and nor does a `return` from main; print it instead";
  for (const auto& [text, printer] : program.prompts) {
    if (run.succeeded() && trim(run.output).starts_with(text) && !contains_any(expected, {text})) {
      return fmt::format(
          "remove the prompt from `{}`; all that a program prints is read as its answer", printer);
    }
  }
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

bool ended_well(const ProgramRun& run, const Program& program) {
  return run.succeeded() && !breach_of(run, program);
}

Mismatch mismatch_of(std::string_view output, const Opinion& opinion, const Question& question) {
  const bool is_odd = opinion.mismatch == Mismatch::none && has_odd_space(output, question);
  return is_odd ? Mismatch::malformed : opinion.mismatch;
}

CaseResult decide_verdict(const ProgramRun& run, const Opinion& opinion, const Question& question,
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
  std::tie(result.verdict, result.message) = rule_on_failure(run, program);
  // Without a root of its own, a program lies in another folder at every grading.
  if (!program.plan.has_own_root())
    result.message =
        with_each_replaced(result.message, program.plan.program_folder.native(), kProgramInSandbox);
  if (result.verdict == Verdict::wa) result.mismatch = mismatch;
  const std::string_view answer = question.marking.as_shown(question.answer);
  result.note_output(answer, run.output);
  const bool only_exit_code_is_wrong = result.verdict == Verdict::re && run.signal == 0 &&
                                       mismatch == Mismatch::none &&
                                       !mentions_any(run.errors, program.language->crash_signs);
  result.hint = only_exit_code_is_wrong ? "the answer was right, but the exit code must be 0"
                                        : hint_for(run, answer, program);
  if (result.mismatch == Mismatch::spacing) result.hint = kLayoutHint;
  if (only_exit_code_is_wrong && !program.language->exit_code_hint.empty())
    result.hint += "; " + program.language->exit_code_hint;
  return result;
}

}  // namespace gridjudge
