#include "report/insight_text.hpp"

#include <algorithm>

#include "core/text/characters.hpp"
#include "core/text/display.hpp"
#include "core/text/encoding.hpp"
#include "explain/shrink.hpp"
#include "source/lexemes.hpp"

namespace gridjudge {
namespace {

constexpr std::string_view kSmallestInput = "Smallest failing input found";
constexpr std::string_view kLikelyMistake = "Likely mistake: ";
constexpr std::string_view kUnstable = "answers differently on the same input";
/// More would push the verdict off the screen. Any case of a built-in problem fits.
constexpr std::size_t kLongestInput = 2000;

std::string indented_block(std::string_view text) {
  std::string block;
  while (!text.empty()) block += fmt::format("    {}\n", printable_lines(take_line(text)));
  return block;
}

/// An answer of many lines stands below its label.
std::string shown_answer(std::string_view label, std::string_view answer, Length length) {
  if (answer.empty()) answer = "(nothing)";
  if (length == Length::brief) return fmt::format("{} {}", label, answer);
  if (!contains_any(answer, {"\n", "\r"})) return fmt::format("{:<9} {}", label, printable(answer));
  std::string block = indented_block(answer);
  block.pop_back();
  return fmt::format("{}\n{}", label, block);
}

std::string output_lines(std::string_view label, const CaseResult& result, Length length) {
  std::string text = shown_answer(label, result.actual, length);
  if (length == Length::brief) return text + '\n';
  if (result.verdict != Verdict::wa) text += fmt::format(" ({})", name_of(result.verdict));
  return text + '\n' + indented_block(result.message) +
         labelled_line("Reason:   ", printable(result.team_message)) +
         labelled_line("Hint:     ", printable(result.hint));
}

std::string input_lines(const Explanation& explanation, Length length) {
  const std::string& input = explanation.counterexample.input;
  if (length == Length::brief) return labelled_line(fmt::format("{}:\n", kSmallestInput), input);
  const std::size_t tokens = case_size(input).tokens;
  std::string size = counted(tokens, "token");
  if (tokens < explanation.original_tokens) {
    size += fmt::format(", down from {}", with_commas(explanation.original_tokens));
  }
  const bool hurried = explanation.ran_out_of_time && !explanation.other_run;
  const bool is_cut = input.size() > kLongestInput;
  return fmt::format(
      "{}{} ({}{}):\n\n{}\n", explanation.other_run ? "A failing input" : kSmallestInput,
      hurried ? " in the time allowed" : "", size, is_cut ? "; this is its start" : "",
      indented_block(excerpt(input, kLongestInput)));
}

std::string place_of(const Location& location) {
  return location.line == 0 ? location.file : fmt::format("{}:{}", location.file, location.line);
}

std::string location_lines(const Location& location, const Insight& insight, Length length) {
  constexpr std::array<std::string_view, 3> kLabels{"Undefined behaviour", "Crash", "Fix"};
  const std::string_view label = kLabels.at(static_cast<std::size_t>(location.kind));
  const bool has_own_input =
      !location.input.empty() &&
      (!insight.explanation || insight.explanation->counterexample.input != location.input);
  if (length == Length::brief) {
    return fmt::format("{} at {}\n", label, location_sentence(location)) +
           labelled_line("    ", location.text) +
           (has_own_input ? labelled_line("It shows on this input:\n", location.input) : "");
  }
  std::string text = fmt::format("{} at {}\n", label, printable(location_sentence(location)));
  if (!location.diff.empty())
    return fmt::format("{}\n{}\n", text, printable_lines(with_unix_lines(location.diff)));
  if (location.line > 0)
    text += fmt::format("{:>7} | {}\n", location.line, printable_lines(location.text));
  if (has_own_input) {
    text += fmt::format("\nIt shows on this input:\n\n{}",
                        indented_block(excerpt(location.input, kLongestInput)));
  }
  return text + '\n';
}

std::string fault_names(const Diagnosis& diagnosis) {
  std::string names = diagnosis.fault;
  for (const std::string& other : diagnosis.alternatives) names += " or " + other;
  return names;
}

std::string diagnosis_lines(const Diagnosis& diagnosis, Length length) {
  if (length == Length::brief) return labelled_line(kLikelyMistake, diagnosis.description());
  return fmt::format(
      "{}{}\n    {}\n    That fits all {} compared, and predicts {} exactly.\n\n", kLikelyMistake,
      fault_names(diagnosis), joined_by(diagnosis.descriptions, "\n    "),
      counted(diagnosis.cases_compared, "case"), counted(diagnosis.failures_predicted, "failure"));
}

std::string example_lines(const Explanation& explanation, Length length) {
  const auto& [input, expected, result] = explanation.counterexample;
  std::string text = input_lines(explanation, length);
  if (result.line > 0) text += fmt::format("From line {} of the answer:\n", result.line);
  text += shown_answer(result.mismatch == Mismatch::rejected ? "One right answer:" : "Expected:",
                       result.line > 0 ? result.expected : answer_excerpt(expected), length) +
          '\n' + output_lines("Printed:", result, length);
  if (!explanation.other_run) return text;
  if (length == Length::brief) return fmt::format("{}The program {}.\n", text, kUnstable);
  return fmt::format(
      "{}{}\nThe program {}. Look for a variable that is never\nset, an index outside an array, or "
      "a use of the clock or of random numbers.\n",
      text, output_lines("Rerun:", *explanation.other_run, length), kUnstable);
}

std::optional<std::string> known_cause(const Insight& insight) {
  const Explanation& explanation = *insight.explanation;
  const CaseResult& result = explanation.counterexample.result;
  if (explanation.diagnosis) return fault_names(*explanation.diagnosis);
  if (!insight.locations.empty()) return "see " + place_of(insight.locations[0]);
  if (explanation.other_run) return std::string(kUnstable);
  if (!result.hint.empty()) return "see the hint";
  std::string_view message = result.message;
  if (message.empty()) return std::nullopt;
  return std::string(take_line(message));
}

}  // namespace

std::string labelled_line(std::string_view label, std::string_view text) {
  if (text.empty()) return "";
  return fmt::format("{}{}{}", label, text, text.ends_with('\n') ? "" : "\n");
}

std::string location_sentence(const Location& location) {
  return fmt::format("{}: {}", place_of(location), location.message);
}

std::string mistake_sentence(const Insight& insight) {
  if (insight.explanation && insight.explanation->diagnosis)
    return insight.explanation->diagnosis->description();
  return insight.locations.empty() ? "" : location_sentence(insight.locations[0]);
}

std::string cause_summary(const Insight& insight) {
  return known_cause(insight).value_or("unknown");
}

std::string explanation_text(const Insight& insight, Length length) {
  std::string text;
  const Location* previous = nullptr;
  for (const Location& location : insight.locations) {
    // A crash that is undefined behaviour is listed as both.
    if (previous == nullptr || location_sentence(*previous) != location_sentence(location))
      text += location_lines(location, insight, length);
    previous = &location;
  }
  if (!insight.explanation) return text;
  const Explanation& explanation = *insight.explanation;
  if (explanation.diagnosis) text += diagnosis_lines(*explanation.diagnosis, length);
  text += example_lines(explanation, length);
  if (length == Length::brief || explanation.lacks_catalogue || known_cause(insight)) return text;
  return fmt::format("{}\n{}unknown. No known mistake explains all that the program did.\n", text,
                     kLikelyMistake);
}

}  // namespace gridjudge
