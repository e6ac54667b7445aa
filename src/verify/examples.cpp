#include <algorithm>
#include <cmath>

#include "core/text/characters.hpp"
#include "verify/verification.hpp"

namespace gridjudge {
namespace {

using Bound = Expectation::Bound;

std::string range_text(const ScoreRange& range) {
  return range.min == range.max ? fmt::format("{:g}", range.min)
                                : fmt::format("{:g} to {:g}", range.min, range.max);
}

/// A translated package has no submissions/ that the user knows of. There the whole path is given,
/// which is shown as that of the original.
std::string path_of_example(const Package& package, const std::string& name) {
  return (package.metadata.is_translated() ? package.folder : "") / "submissions" / name;
}

/// What is expected, in a word or two.
std::string expected_of(const Example& example) {
  if (example.is_in("partially_accepted")) return "partial";
  const Expectation& rule = example.expectations.at(0);
  if (example.expectations.size() > 1) return "own rules";
  return rule.required == VerdictSet() ? rule.permitted.text() : rule.required.text();
}

/// Names each way in which one run falls short.
class Reviewer {
 public:
  Reviewer(const Package& package, const ExampleRun& run)
      : package_(package), run_(run), example_(*run.example), result_(run.result) {}

  Findings review() && {
    if (result_.verdict == Verdict::ie) return {};
    if (result_.verdict == Verdict::ce)
      return {.errors = {"it does not build:\n" + result_.message}};
    if (example_.verdict && !example_.verdict->has(result_.verdict)) {
      return {.errors = {fmt::format("it got {}, expected {}", verdict_and_case(),
                                     example_.verdict->text())}};
    }
    for (std::size_t i = 0; i < example_.expectations.size(); ++i) {
      const Expectation& rule = example_.expectations[i];
      // Where the submission's verdict is what counts, the cases' verdicts are only advice.
      check_verdicts(rule, example_.verdict ? found_.warnings : found_.errors);
      if (rule.score) check_score(rule);
      if (!rule.message.empty() && !run_.has_message[i])
        found_.errors.push_back(fmt::format("no message for the judge has '{}'", rule.message));
    }
    if (result_.score && result_.verdict == Verdict::ac) check_ranges(package_.data.groups);
    if (result_.score) check_full_score();
    return std::move(found_);
  }

 private:
  std::string verdict_and_case() const {
    std::string text(name_of(result_.verdict));
    if (result_.verdict == Verdict::ac || !result_.first_failure) return text;
    const FirstFailure& failure = *result_.first_failure;
    std::string_view said = failure.judge_message.empty() ? failure.message : failure.judge_message;
    return fmt::format("{} on {}{}", text, package_.case_names[failure.index],
                       said.empty() ? "" : fmt::format(" ({})", take_line(said)));
  }

  void check_verdicts(const Expectation& rule, Words& list) const {
    std::size_t covered = 0;
    bool has_required = false;
    for (std::size_t index = 0; index < result_.verdicts.size(); ++index) {
      const Verdict verdict = result_.verdicts[index];
      if (verdict == Verdict::not_run || !rule.covers(package_.case_names[index])) continue;
      if (!rule.permitted.has(verdict)) {
        return list.push_back(fmt::format("it got {} on {}, expected {}", name_of(verdict),
                                          package_.case_names[index], rule.permitted.text()));
      }
      ++covered;
      has_required |= rule.required.has(verdict);
    }
    if (has_required) return;
    list.push_back(
        covered == 0
            ? fmt::format("submissions.yaml has a rule for {}, which names no case", rule.cases)
            : fmt::format("it got {} on no case{}", rule.required.text(),
                          rule.cases.empty() ? "" : " of " + rule.cases));
  }

  void check_score(const Expectation& rule) {
    const auto check = [&](std::optional<double> score, const std::string& where) {
      if (score && rule.score->contains(*score)) return;
      found_.errors.push_back(fmt::format("it scored {}{}, expected {}",
                                          score ? fmt::format("{:g}", *score) : "nothing", where,
                                          range_text(*rule.score)));
    };
    if (rule.cases.empty()) return check(result_.score, "");
    for (const GroupResult& group : result_.groups) {
      if (rule.covers(group.name) && !rule.covers(fs::path(group.name).parent_path()))
        check(group.score, " in " + group.name);
    }
  }

  void check_ranges(const Group& group) {
    if (group.case_index) return;
    const auto found = std::ranges::find(result_.groups, group.name, &GroupResult::name);
    const bool is_root = found == result_.groups.end();
    const double score = is_root ? *result_.score : found->score;
    if ((is_root || found->verdict == Verdict::ac) && !group.range.contains(score)) {
      found_.errors.push_back(fmt::format("it scored {:g} in data/{}, whose range is {}", score,
                                          group.name, range_text(group.range)));
    }
    for (const Group& member : group.members) check_ranges(member);
  }

  void check_full_score() {
    const ScoreRange& range = package_.data.groups.range;
    const double best = package_.metadata.lower_is_better ? range.min : range.max;
    const bool is_best = ScoreRange{best, best}.contains(*result_.score);
    if (example_.is_in("partially_accepted") && is_best)
      found_.errors.emplace_back("it got the full score");
    // The best score of an optimisation problem may be out of anybody's reach.
    if (example_.is_in("accepted") && !is_best && std::isfinite(best))
      found_.warnings.push_back(
          fmt::format("it scored {:g}, and the best score is {:g}", *result_.score, best));
  }

  const Package& package_;
  const ExampleRun& run_;
  const Example& example_;
  const SubmissionResult& result_;
  Findings found_;
};

}  // namespace

std::vector<ExampleReview> review_examples(const Package& package, const ExampleRunner& runner,
                                           const std::vector<ExampleRun>& runs,
                                           Findings& findings) {
  std::vector<ExampleReview> reviews;
  for (const ExampleRun& run : runs) {
    const Findings own = Reviewer(package, run).review();
    const auto named = [&](const std::string& text) {
      return fmt::format("{}: {}", path_of_example(package, run.result.name), text);
    };
    std::ranges::transform(own.errors, std::back_inserter(findings.errors), named);
    std::ranges::transform(own.warnings, std::back_inserter(findings.warnings), named);
    reviews.push_back({expected_of(*run.example),
                       own.errors.empty() && run.result.verdict != Verdict::ie,
                       runner.slowest(run, {}).value_or(Timing()).seconds, own.errors});
  }
  return reviews;
}

TimeMargin review_times(const Package& package, const ExampleRunner& runner,
                        const std::vector<ExampleRun>& runs, Findings& findings) {
  TimeMargin margin{.wanted_below = package.metadata.accepted_margin,
                    .wanted_above = package.metadata.too_slow_margin};
  for (const ExampleRun& run : runs) {
    for (const Expectation& rule : run.example->expectations) {
      const std::optional<Timing> timing = runner.slowest(run, rule);
      if (!timing || rule.bound == Bound::none) continue;
      const bool is_lower = rule.bound == Bound::lower;
      std::optional<Timing>& nearest = is_lower ? margin.slowest_in_time : margin.fastest_too_slow;
      if (!nearest || (timing->share() > nearest->share()) == is_lower) nearest = timing;
    }
  }
  // Times depend on the machine, so a margin that is missed is only a warning.
  if (const auto& slow = margin.slowest_in_time; slow && slow->share() * margin.wanted_below > 1) {
    findings.warnings.push_back(fmt::format(
        "the time limit is tight here: it should be {:g} times the {:.2f} s of {}",
        margin.wanted_below, slow->seconds, path_of_example(package, slow->submission)));
  }
  if (const auto& fast = margin.fastest_too_slow; fast && fast->share() < margin.wanted_above) {
    findings.warnings.push_back(fmt::format(
        "the time limit is loose here: {} should take {:g} times as long, "
        "but takes {:.2f} s",
        path_of_example(package, fast->submission), margin.wanted_above, fast->seconds));
  }
  return margin;
}

}  // namespace gridjudge
