#include "report/wording.hpp"

#include "core/text/characters.hpp"
#include "core/text/display.hpp"

namespace gridjudge {
namespace {

/// The first line that names an error, or else the first line.
std::string_view telling_line(std::string_view message) {
  for (std::string_view rest = message; !rest.empty();) {
    const std::string_view line = take_line(rest);
    if (line.starts_with(' ')) continue;  // It quotes the program.
    // The linker does not call its causes errors.
    for (const char* cause : {"undefined reference", "multiple definition", "relocation trunc"}) {
      if (const std::size_t at = line.find(cause); at != line.npos) return line.substr(at);
    }
    if (line.find("rror:") != line.npos || line.find("Exception") != line.npos) return line;
  }
  return take_line(message);
}

std::string on_one_line(std::string_view answer) {
  constexpr std::size_t kLongestAnswer = 24;
  return excerpt(with_return_signs(answer), kLongestAnswer);
}

std::string describe_wrong_answer(const FirstFailure& failure, std::size_t longest) {
  if (failure.mismatch == Mismatch::rejected) {
    std::string_view message = failure.team_message;
    return message.empty() ? "rejected by the validator" : excerpt(take_line(message), longest / 2);
  }
  if (failure.mismatch == Mismatch::spacing) return "only the spaces or line breaks differ";
  constexpr std::size_t kReach = 20;
  const auto [line_in_excerpt, answer, output] =
      first_difference(failure.expected, failure.actual, kReach);
  const std::uint64_t line =
      failure.line + line_in_excerpt - (failure.line > 0 && line_in_excerpt > 0 ? 1 : 0);
  const std::string expected =
      fmt::format("{}expected {}", line > 0 ? fmt::format("line {}: ", line) : "",
                  answer.empty() ? "nothing" : on_one_line(answer));
  // Where a validator judges, the report may hold no expected answer to quote.
  if (failure.mismatch == Mismatch::missing && output.empty())
    return answer.empty() ? "got nothing" : expected + ", got nothing";
  return fmt::format(
      "{}, got {}{}", expected, on_one_line(output),
      failure.mismatch == Mismatch::wrong ? "" : fmt::format(" ({})", name_of(failure.mismatch)));
}

}  // namespace

std::string_view public_message(const SubmissionResult& submission) {
  std::string_view message = submission.message;
  return submission.verdict == Verdict::ie ? take_line(message) : message;
}

std::string as_sentence(std::string text) {
  // The name of a file or a class keeps its case.
  const std::size_t word_end = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz");
  if (word_end > 0 && word_end != text.npos && text[word_end] == ' ') text[0] += 'A' - 'a';
  return text.empty() || text.ends_with('.') ? text : text + '.';
}

std::string with_return_signs(std::string_view text) {
  std::string line(take_line(text));
  while (!text.empty()) line.append(" ⏎ ").append(take_line(text));
  return line;
}

std::string reason_of(const SubmissionResult& submission, std::size_t longest) {
  if (!submission.message.empty())
    return excerpt(telling_line(public_message(submission)), longest);
  if (!submission.first_failure) return "";
  const FirstFailure& failure = *submission.first_failure;
  return failure.verdict == Verdict::wa ? describe_wrong_answer(failure, longest)
                                        : excerpt(telling_line(failure.message), longest);
}

std::string failure_summary(const SubmissionResult& submission) {
  constexpr std::size_t kLongestLine = 120;
  std::string reason = reason_of(submission, kLongestLine);
  if (!submission.message.empty() || !submission.first_failure) return reason;
  return fmt::format("case {}: {}", submission.first_failure->case_name, reason);
}

std::string same_program_sentence(const std::vector<std::string>& names) {
  return fmt::format("the same program but for comments and spacing: {}", joined_by(names, ", "));
}

std::vector<std::string> flaw_warnings(const DataFlaws& flaws) {
  constexpr std::size_t kNamed = 10;
  std::vector<std::string> warnings;
  const auto name = [&](const Flaws& kind, std::string_view flaw, std::string_view outcome) {
    if (kind.count == 0) return;
    for (std::size_t i = 0; i < std::min(kNamed, kind.first.size()); ++i) {
      warnings.push_back(
          fmt::format("case {} {}: {}", kind.first[i].name, flaw, kind.first[i].detail));
    }
    warnings.push_back(fmt::format(
        "on {} {}; correct the data, or if it is for another problem, give limits in place of "
        "--problem",
        kind.count == 1 ? "that case" : fmt::format("all {} such cases", with_commas(kind.count)),
        outcome));
  };
  name(flaws.invalid, "is invalid", "every submission passes");
  name(flaws.wrong_answers, "has a wrong stored answer", "either answer passes");
  return warnings;
}

std::string wrong_answer_sentence(const Failure& failure) {
  return fmt::format("the stored answer is {}, but the solver gives {}", failure.expected,
                     *failure.actual);
}

std::string spread_summary(const AnswerSpread& spread) {
  const auto counts = spread.counts();
  return fmt::format("{} to {}, median {}, {} distinct", counts.front().answer,
                     counts.back().answer, spread.median(), with_commas(counts.size()));
}

}  // namespace gridjudge
