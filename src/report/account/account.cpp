#include "report/account/account.hpp"

#include <algorithm>
#include <set>

#include "core/text/characters.hpp"
#include "core/text/display.hpp"
#include "explain/shrink.hpp"
#include "report/account/advice.hpp"
#include "report/account/build_message.hpp"
#include "report/account/causes.hpp"
#include "report/wording.hpp"

namespace gridjudge {
namespace {

/// More would push the verdict off the screen. Any case of a built-in problem fits.
constexpr std::size_t kLongestInput = 2000;

Quote input_quote(const std::string& label, std::string_view input) {
  return {Quote::Kind::input, label + (input.size() > kLongestInput ? "; this is its start" : ""),
          excerpt(input, kLongestInput)};
}

Quote answer_quote(std::string label, const std::string& answer, std::string rival) {
  return {Quote::Kind::answer, std::move(label), answer.empty() ? "(nothing)" : answer,
          std::move(rival)};
}

std::string label_of_input(const Explanation& explanation) {
  const std::size_t tokens = case_size(explanation.counterexample.input).tokens;
  std::string label = explanation.other_run || explanation.ran_out_of_time
                          ? "A failing input"
                          : "Smallest failing input found";
  if (tokens < explanation.original_tokens) {
    label += fmt::format(" ({}, down from {})", counted(tokens, "token"),
                         with_commas(explanation.original_tokens));
  }
  return label + (explanation.ran_out_of_time ? ", where the budget for shrinking ran out" : "");
}

class AccountWriter {
 public:
  AccountWriter(const SubmissionResult& result, const Insight& insight,
                const std::optional<Diagnosis>& diagnosis)
      : result_(result), insight_(insight), diagnosis_(diagnosis) {}

  Account write() && {
    if (result_.verdict != Verdict::ac)
      account_.cause.emplace_back(Remark{"What happened", what_happened(result_)});
    account_.cause += quotes_by_file(public_message(result_));
    add_locations();
    if (insight_.busy_line) account_.cause += passages_of(*insight_.busy_line);
    if (insight_.growth) account_.cause += passages_of(*insight_.growth);
    if (diagnosis_) account_.cause.emplace_back(remark_on(*diagnosis_));
    if (insight_.explanation) add_example(*insight_.explanation);
    const auto& [sample, first] = std::tie(result_.failed_sample, result_.first_failure);
    if (sample) add_case("A failing sample", *sample);
    if (first && (!sample || sample->index != first->index)) add_case("First failure", *first);
    // A hint says what to do, better than any general advice, but only for its own run.
    const bool hints_cover_all = !hints_.empty() && !shows_run_without_hint_;
    if (Steps steps = steps_for(result_, insight_); !hints_cover_all && !steps.items.empty())
      account_.advice.emplace_back(std::move(steps));
    return std::move(account_);
  }

 private:
  void add_locations() {
    const Location* previous = nullptr;
    for (const Location& location : insight_.locations) {
      if (location.kind == Location::Kind::crash) explained_.insert({Verdict::re, Verdict::mle});
      // A crash that is undefined behaviour is listed as both.
      if (previous != nullptr && location_sentence(*previous) == location_sentence(location))
        continue;
      previous = &location;
      account_.cause += passages_of(location);
      if (!location.input.empty() &&
          (!insight_.explanation || insight_.explanation->counterexample.input != location.input))
        account_.cause.emplace_back(input_quote("It shows on this input", location.input));
    }
  }

  void add_example(const Explanation& explanation) {
    const auto& [input, expected, run] = explanation.counterexample;
    if (run.verdict != result_.verdict) {
      account_.example.emplace_back(
          Remark{"Another failure", fmt::format("This input ends in another way: {}.",
                                                in_lower_case(meaning_of(run.verdict)))});
    }
    account_.example.emplace_back(input_quote(label_of_input(explanation), input));
    account_.example += answers(run, run.line > 0 ? run.expected : answer_excerpt(expected));
    if (const auto& rerun = explanation.other_run) {
      account_.example.emplace_back(answer_quote("Rerun", rerun->actual, run.actual));
      account_.example += remarks_on(*rerun);
      account_.cause.emplace_back(Remark{
          "Unstable",
          "The program answers differently on the same input. Look for a variable that is never "
          "set, an index outside an array, or a use of the clock or of random numbers."});
    }
    if (!explanation.lacks_catalogue && !diagnosis_ && !known_cause(insight_)) {
      account_.cause.emplace_back(
          Remark{"Likely mistake", "unknown. No known mistake explains all that the program did."});
    }
  }

  void add_case(std::string_view title, const FirstFailure& failure) {
    Passages passages;
    if (!failure.input.empty())
      passages.emplace_back(Quote{Quote::Kind::input, "Input", failure.input});
    // In a student's copy of a hidden case, empty texts do not mean that nothing was printed.
    if (failure.input.empty() && failure.expected.empty() && failure.actual.empty()) {
      passages += remarks_on(failure);
      passages.emplace_back(Remark{"Hidden", "This case and its answer are not shown."});
    } else {
      passages += answers(failure, failure.expected);
    }
    account_.cases.push_back({failure.index,
                              fmt::format("{}: case {} ({})", title, failure.case_name,
                                          in_lower_case(meaning_of(failure.verdict))),
                              std::move(passages)});
  }

  Passages answers(const CaseResult& run, const std::string& expected) {
    const bool is_judged = run.mismatch == Mismatch::rejected;
    const std::string from =
        run.line > 0 ? fmt::format(", from line {}", with_commas(run.line)) : "";
    Passages passages;
    // Where a validator judges, the report may hold no expected answer to quote.
    if (!is_judged || !expected.empty()) {
      passages.emplace_back(answer_quote((is_judged ? "One right answer" : "Expected") + from,
                                         expected, is_judged ? "" : run.actual));
    }
    passages.emplace_back(answer_quote("Printed" + from, run.actual, is_judged ? "" : expected));
    return passages + remarks_on(run);
  }

  /// Returns what belongs beside the run's output. Its hint goes to the cause.
  Passages remarks_on(const CaseResult& run) {
    shows_run_without_hint_ |= run.hint.empty();
    if (!run.hint.empty() && hints_.insert(run.hint).second)
      account_.cause.emplace_back(Remark{"Hint", as_sentence(run.hint)});
    Passages passages;
    if (!run.message.empty() && explained_.insert(run.verdict).second)
      passages.emplace_back(Quote{Quote::Kind::message, "How it ended", run.message});
    if (!run.team_message.empty())
      passages.emplace_back(Quote{Quote::Kind::message, "Reason", run.team_message});
    return passages;
  }

  const SubmissionResult& result_;
  const Insight& insight_;
  const std::optional<Diagnosis>& diagnosis_;
  Account account_;
  std::set<std::string> hints_;
  bool shows_run_without_hint_ = false;
  std::set<Verdict> explained_;  ///< Those for which it has been said how a run ends.
};

}  // namespace

std::string Account::text() const {
  Passages passages = cause + example;
  for (const CaseAccount& each : cases) passages += Passages{Remark{each.title}} + each.passages;
  return text_of(passages);
}

Account account_of(const SubmissionResult& result, const Insight& insight,
                   const std::optional<Diagnosis>& diagnosis) {
  return AccountWriter(result, insight, diagnosis).write();
}

Account account_of(const SubmissionResult& result, const Insight& insight) {
  return account_of(result, insight,
                    insight.explanation ? insight.explanation->diagnosis : std::nullopt);
}

Account account_of(const CheckResult& check) {
  return account_of(
      {.language = check.language, .verdict = check.verdict, .message = check.message}, check);
}

}  // namespace gridjudge
