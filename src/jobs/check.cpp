#include <future>

#include "core/system/parallel.hpp"
#include "core/system/stopwatch.hpp"
#include "core/text/characters.hpp"
#include "explain/inspection.hpp"
#include "jobs/check_plan.hpp"
#include "jobs/own_solutions.hpp"
#include "jobs/solution_failure.hpp"
#include "package/open/time_limit.hpp"
#include "source/author_names.hpp"
#include "submissions/find_program.hpp"

namespace gridjudge::jobs {
namespace {

/// Takes one program through the stages of a plan, and explains its first failure.
///
/// Inferring a time limit takes a search. So where none is stated, the program is held to the least
/// limit that could be inferred, and the search is made only if a verdict may rest on it.
class ProgramCheck {
 public:
  ProgramCheck(const CheckRequest& request, const ProgramSource& source, CheckResult& result)
      : request_(request), source_(source), result_(result), terms_(opened_.stated_terms()) {
    if (!is_limit_settled_)
      terms_.take_inferred(limit_with_margin(0, opened_.package().metadata), "");
    recipe_ = builder_.prepare(source_, terms_);
  }

  void run(const CheckPlan& plan) {
    const std::shared_future<void> built = std::async(std::launch::deferred, [this] { build(); });
    const auto test = [&] {
      opened_.build_programs();
      built.get();
      put_to_the_test(plan);
    };
    // The sanitized build is not needed until the end, so it goes on beside the test.
    do_in_parallel({[&] { built.get(); }, test,
                    [this, recipe = recipe_] { build_for_inspection(builder_, recipe); }});
    if (result_.explanation || !only_shrinks()) find_lines();
    result_.warnings = joined(warnings(), result_.warnings);
  }

 private:
  bool only_shrinks() const { return !request_.input.empty(); }
  Words warnings() const { return joined(opened_.warnings(), own_solutions_->warnings()); }

  void build() {
    program_.emplace(builder_.build(recipe_));
    own_solutions_.emplace(opened_, terms_);
  }

  /// A breach of another limit is the program's own fault if the solution passes the case.
  bool may_rest_on_time_limit(const Observation& failure) {
    return failure.result.verdict == Verdict::tle || own_solutions_->excuse(failure);
  }

  void settle_limit() {
    is_limit_settled_ = true;
    terms_ = opened_.terms();
    recipe_ = builder_.prepare(source_, terms_);
    build();
  }

  void put_to_the_test(const CheckPlan& plan) {
    result_.can_be_edited = program_->language->edits.has_value() && !only_shrinks();
    std::optional<Observation> failure;
    for (auto stage = plan.stages.begin(); stage != plan.stages.end() && !failure; ++stage) {
      if (stage->origin == CaseOrigin::suite) require_usable_cases();
      failure = try_stage(*stage);
    }
    if (problem_.rules.runs_programs()) result_.rules = limit_sentence();
    result_.verdict = failure ? failure->result.verdict : Verdict::ac;
    if (failure) return explain(*failure);
    require_usable_cases();
    if (result_.cases_tried == 0) {
      throw UsageError(
          "{}: there is no verdict, as no case was tried; add one, or raise --budget\n{}",
          opened_.package().folder.string(), joined_by(warnings(), "\n"));
    }
    // The program that gives the answers passes by itself, so only the others can show it wrong.
    if (!only_shrinks() && opened_.gives_answers(source_))
      own_solutions_->require_agreement(listed_, request_.seed, request_.budget_seconds);
    result_.warnings = joined(result_.warnings, plan.warnings);
  }

  std::optional<Observation> try_stage(const PlannedStage& stage) {
    if (stage.list) listed_ = stage.list();
    const std::span<const NamedCase> listed = stage.list ? listed_ : std::span<const NamedCase>();
    const auto start = [this] {
      const RunProgram run = start_judge(problem_, *program_);
      return is_limit_settled_ ? own_solutions_->made_fair(run) : run;
    };
    const auto search = [&] {
      return hunt_for_failure(problem_, listed, start, stage.draw,
                              {problem_, *program_, stage.seconds});
    };
    Hunt hunt = search();
    if (!is_limit_settled_ && hunt.failure && may_rest_on_time_limit(*hunt.failure)) {
      settle_limit();
      hunt = search();
    }
    const std::uint64_t cases = hunt.suite_cases + hunt.fresh_cases;
    result_.stages.push_back({stage.origin, cases, hunt.dropped_cases});
    result_.suite_cases += hunt.suite_cases;
    result_.fresh_cases += hunt.fresh_cases;
    result_.cases_tried += cases;
    std::ranges::move(hunt.passed_in_suite, std::back_inserter(passed_));
    return std::move(hunt.failure);
  }

  /// A pass means little if nearly all the cases that we drew, or the only one, were dropped.
  void require_usable_cases() const {
    constexpr std::uint64_t kMostDroppedPerUsed = 9;
    std::uint64_t dropped = 0;
    std::uint64_t drawn_and_dropped = 0;
    for (const auto& [origin, cases, lost] : result_.stages) {
      dropped += lost;
      if (origin != CaseOrigin::own && origin != CaseOrigin::suite) drawn_and_dropped += lost;
    }
    if (drawn_and_dropped <= kMostDroppedPerUsed * result_.fresh_cases &&
        (dropped == 0 || result_.cases_tried > 0))
      return;
    throw UsageError("{}: there is no verdict, as the package's own solution cannot do {}\n{}",
                     opened_.package().folder.string(),
                     only_shrinks() ? request_.input.string() : "nearly any case",
                     joined_by(warnings(), "\n"));
  }

  std::string limit_sentence() const {
    const double seconds = terms_.limits.time_seconds;
    return is_limit_settled_
               ? fmt::format("The time limit is {:g} s, {}.", seconds, terms_.time_source)
               : fmt::format("The time limit is at least {:g} s, which no run reached.", seconds);
  }

  void explain(const Observation& failure) {
    Explanation explanation =
        explain_program(problem_, *program_, passed_, failure, {},
                        only_shrinks() ? std::optional(request_.budget_seconds) : std::nullopt);
    if (explanation.counterexample.input != failure.input &&
        own_solutions_->excuse(explanation.counterexample))
      explanation.counterexample = failure;
    own_solutions_->require_agreement(explanation.counterexample);
    result_.explanation = std::move(explanation);
  }

  void find_lines() {
    std::string trouble = inspect(problem_, builder_, recipe_, request_.seed, result_);
    if (!trouble.empty()) result_.warnings.push_back(std::move(trouble));
    if (!result_.explanation || !request_.fix_seconds) return;
    try {
      std::optional<Location> fix = find_fix(
          {problem_, builder_, recipe_.source, opened_.terms(), result_.explanation->counterexample,
           result_.locations, request_.seed, request_.budget_seconds, *request_.fix_seconds},
          result_.fix_search.emplace());
      if (fix) result_.locations.insert(result_.locations.begin(), std::move(*fix));
    } catch (const MachineError& error) {
      result_.warnings.push_back(fmt::format("the search for a fix broke off: {}", error.what()));
    }
  }

  const CheckRequest& request_;
  const ProgramSource& source_;
  CheckResult& result_;
  const OpenProblem& opened_ = request_.problem;
  const Problem& problem_ = opened_.problem();
  Builder& builder_ = opened_.builder()->get();
  ChosenTerms terms_;
  bool is_limit_settled_ = !terms_.time_source.empty();
  BuildRecipe recipe_;
  std::optional<Program> program_;
  std::optional<OwnSolutions> own_solutions_;
  std::span<const NamedCase> listed_;  ///< By the latest stage that lists its cases.
  std::vector<Observation> passed_;    ///< On the listed cases.
};

}  // namespace

SavedReport check(const CheckRequest& request) {
  const Stopwatch stopwatch;
  const OpenProblem& opened = request.problem;
  const CheckPlan plan = plan_check(request);
  const Submission submission = submission_at(request.source);
  ReportFile file(request.report, "check");
  CheckResult result{{opened.problem().id, request.source, request.seed}};
  result.was_inspected = true;  // Scripts find `locations` whatever the verdict.
  ProgramSource source;
  try {
    const Builder& builder = opened.builder()->get();
    result.confinement = builder.options().confinement;
    source = find_program(submission, builder.languages());
    opened.admit(source);
    result.language = source.language->name;
    ProgramCheck(request, source, result).run(plan);
  } catch (const SolutionFailure& failure) {
    throw shrunk(failure, opened.problem());
  } catch (const SubmissionError& error) {
    result.verdict = Verdict::ce;
    result.message = error.what();
  } catch (const MachineError& error) {
    result.verdict = Verdict::ie;
    result.message = error.what();
  }
  restore_names(result.message, source);
  if (result.explanation) restore_names(result.explanation->counterexample.result.message, source);
  result.wall_seconds = stopwatch.wall_seconds();
  return file.save({std::move(result)});
}

}  // namespace gridjudge::jobs
