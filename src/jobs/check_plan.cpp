#include "jobs/check_plan.hpp"

#include "core/system/lazy.hpp"
#include "core/text/encoding.hpp"
#include "package/open/open_problem.hpp"
#include "problem/case_supply.hpp"

namespace gridjudge::jobs {
namespace {

PlannedStage given_case(const Rules& rules, const fs::path& file) {
  const std::string text = read_text_file(file, kCaseFileLimit);
  if (const std::optional<Diagnostic> error = rules.validate(text))
    throw UsageError("{}", error->render(file.native()));
  return {CaseOrigin::given,
          [test = NamedCase{.input = rules.exact_layout(text)}] { return std::span(&test, 1); }};
}

std::vector<PlannedStage> drawn_stages(const Problem& problem, std::uint64_t seed, double seconds) {
  const CaseSupply supply(problem, seed);
  const Draw any = std::bind_front(&CaseSupply::generated, supply, Recipe{"any"});
  // A package without a validator has only its generators, and they take no size.
  if (problem.parts.shrinker == nullptr) return {{CaseOrigin::fresh, {}, any, seconds}};
  const Draw largest = [supply](std::uint64_t number) {
    return supply.generated({number % 4 == 1 ? "uniform" : "default"}, number);
  };
  return {{CaseOrigin::small, {}, std::bind_front(&CaseSupply::small, supply), seconds / 3},
          {CaseOrigin::any, {}, any, seconds / 3},
          {CaseOrigin::largest, {}, largest, seconds / 3}};
}

}  // namespace

CheckPlan plan_check(const CheckRequest& request) {
  const Problem& problem = request.problem.problem();
  if (!request.input.empty()) return {{given_case(problem.rules, request.input)}};

  const auto own_cases = [&problem] { return std::span(problem.contents.own_cases()); };
  // Where the faults are known, the problem's own cases are a suite that catches them all.
  if (problem.parts.analyst != nullptr) {
    const auto mixed = [supply = CaseSupply(problem, request.seed)](std::uint64_t number) {
      return supply.mixed(number);
    };
    return {
        {{CaseOrigin::suite, own_cases}, {CaseOrigin::fresh, {}, mixed, request.budget_seconds}}};
  }

  CheckPlan plan;
  if (problem.contents.lists_cases()) {
    plan.stages.push_back({CaseOrigin::own, own_cases});
    if (problem.parts.generator == nullptr) return plan;
  }
  problem.generator();  // Throws if the package has no way to make a case.
  std::ranges::move(drawn_stages(problem, request.seed, request.budget_seconds),
                    std::back_inserter(plan.stages));
  if (request.budget_seconds >= kCheckSeconds) {
    const auto suite =
        std::make_shared<Lazy<Suite>>([&request] { return request.problem.suite(request.seed); });
    plan.stages.push_back({CaseOrigin::suite, [suite] { return std::span((*suite)->cases); }});
  } else {
    plan.warnings.push_back(fmt::format(
        "the suite was not tried, as its search needs a --budget of {} or more", kCheckSeconds));
  }
  return plan;
}

}  // namespace gridjudge::jobs
