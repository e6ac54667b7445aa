#include "explain/explanation.hpp"

#include <algorithm>
#include <future>
#include <thread>

#include <gmock/gmock.h>

#include "core/system/threads.hpp"
#include "explain/hunt.hpp"
#include "explain/shrink.hpp"
#include "package/open/open_problem.hpp"
#include "problem/problem.hpp"

namespace gridjudge {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

/// A program that prints what `answer` makes of the input and the right answer.
RunProgram printing(std::function<int(std::string_view, int)> answer) {
  return [answer = std::move(answer)](std::string_view input, std::string_view expected) {
    const std::string printed = std::to_string(answer(input, std::stoi(std::string(expected))));
    return CaseResult{.verdict = printed == expected ? Verdict::ac : Verdict::wa,
                      .actual = printed};
  };
}

std::vector<Observation> on_the_suite(const Problem& problem, const RunProgram& run) {
  std::vector<Observation> observations;
  for (const NamedCase& test : problem.contents.own_cases()) {
    observations.push_back(observe_once(problem, run, test.input));
  }
  return observations;
}

std::vector<std::string> named_in(const Explanation& explanation) {
  if (!explanation.diagnosis) return {};
  std::vector<std::string> names = explanation.diagnosis->alternatives;
  names.insert(names.begin(), explanation.diagnosis->fault);
  return names;
}

Explanation explained(std::string_view name, const RunProgram& run) {
  const Problem& problem = native_problem(name);
  const Hunt hunt = hunt_for_failure(
      problem, problem.contents.own_cases(), [&] { return run; }, 1, Budget(0));
  Subject subject(problem, run, Budget(200));
  return explain_failure(subject, hunt.failure.value());
}

TEST(Hunt, ARightProgramIsTriedOnTheWholeSuite) {
  const Problem& problem = native_problem("snake");
  const auto start = [] { return printing([](auto, int right) { return right; }); };
  const Hunt hunt = hunt_for_failure(problem, problem.contents.own_cases(), start, 1, Budget(0));
  EXPECT_FALSE(hunt.failure);
  EXPECT_EQ(hunt.suite_cases, problem.contents.own_cases().size());
  EXPECT_EQ(hunt.fresh_cases, 0);
}

TEST(Hunt, FreshCasesFindWhatTheSuiteMisses) {
  const Problem& problem = native_problem("snake");
  const std::vector<NamedCase> suite = problem.contents.own_cases();
  RunProgram knows_the_suite = printing([&](std::string_view input, int right) {
    return std::ranges::count(suite, input, &NamedCase::input) > 0 ? right : 0;
  });
  const Hunt hunt = hunt_for_failure(
      problem, problem.contents.own_cases(), [&] { return knows_the_suite; }, 1, Budget(200));
  EXPECT_TRUE(hunt.failure);
  EXPECT_EQ(hunt.fresh_cases, 1);
}

TEST(Hunt, CountsRunsAndNotTheClock) {
  const auto fresh_cases = [](std::uint64_t cpu_us) {
    RunProgram run = [&](auto, auto) {
      return CaseResult{.verdict = Verdict::ac, .usage = {cpu_us}};
    };
    Hunt hunt;
    with_threads(cpu_us > 100'000 ? 1 : 3, [&] {
      hunt = hunt_for_failure(
          native_problem("snake"), {}, [&] { return run; }, 1, Budget(1, 1.0 / 64));
    });
    return hunt.fresh_cases;
  };
  EXPECT_EQ(fresh_cases(1000), 64);
  EXPECT_EQ(fresh_cases(60'000), 64);  // The same program on a crowded machine.
  EXPECT_EQ(fresh_cases(250'000), 4);  // A slow program.
}

TEST(Explanation, IsTheSameHoweverLongTheRunsTake) {
  const Problem& problem = native_problem("new-game");
  const auto counterexample = [&](std::chrono::milliseconds delay) {
    RunProgram run = printing([&](auto, int right) {
      std::this_thread::sleep_for(delay);
      return right > 20 ? 0 : right;
    });
    Subject subject(problem, run, Budget(0.1));
    const Hunt hunt = hunt_for_failure(
        problem, problem.contents.own_cases(), [&] { return run; }, 1, Budget(0));
    const Explanation explanation = explain_failure(subject, hunt.failure.value());
    EXPECT_TRUE(explanation.ran_out_of_time);
    return explanation.counterexample.input;
  };
  EXPECT_EQ(counterexample(std::chrono::milliseconds(0)),
            counterexample(std::chrono::milliseconds(5)));
}

TEST(Explanation, NamesAFaultThatPredictsEveryAnswer) {
  const Explanation explanation =
      explained("snake", printing([](auto, int right) { return right - 1; }));
  EXPECT_THAT(named_in(explanation), ElementsAre("last-second-not-counted"));
  EXPECT_EQ(explanation.counterexample.input.substr(0, 8), "2\n0\n1\n1 ");
  EXPECT_FALSE(explanation.other_run);
}

TEST(Explanation, OneDisagreementRulesAFaultOut) {
  const auto nearly_one_short = [](auto, int right) { return right == 10'000 ? right : right - 1; };
  EXPECT_THAT(named_in(explained("snake", printing(nearly_one_short))), IsEmpty());
}

TEST(Explanation, KeepsTheVerdictWhileShrinking) {
  const RunProgram run = [](std::string_view, std::string_view expected) {
    return CaseResult{std::stoi(std::string(expected)) >= 9 ? Verdict::re : Verdict::wa};
  };
  const Problem& problem = native_problem("snake");
  Subject subject(problem, run, Budget(200));
  const Observation crash = observe_once(problem, run, "50\n0\n1\n40 D\n");
  const Explanation explanation = explain_failure(subject, crash);
  EXPECT_EQ(explanation.counterexample.result.verdict, Verdict::re);
  // One turn at X on a board of N lasts X + N seconds at most.
  EXPECT_EQ(case_size(explanation.counterexample.input), case_size("5 0 1 4 D"));
}

TEST(Explanation, AProgramThatAnswersDifferentlyIsReportedAsSuch) {
  const Problem& problem = native_problem("snake");
  for (const bool is_ever_right : {true, false}) {
    int runs = 0;
    const RunProgram run =
        printing([&](auto, int right) { return right - ++runs % 2 - !is_ever_right; });
    Subject subject(problem, run, Budget(200));
    const Observation failure = observe_once(problem, run, "9\n0\n1\n5 D\n");
    const Explanation explanation = explain_failure(subject, failure);
    ASSERT_TRUE(explanation.other_run);
    EXPECT_NE(explanation.other_run->actual, explanation.counterexample.result.actual);
    EXPECT_THAT(named_in(explanation), IsEmpty());
  }
}

TEST(Explanation, AnswersAloneCanBeDiagnosedIfThereAreEnough) {
  const Problem& problem = native_problem("new-game");
  std::vector<Observation> observations =
      on_the_suite(problem, printing([](auto, int right) { return right == 1000 ? -1 : right; }));
  const Explanation explanation = explain_answers(problem, observations);
  EXPECT_THAT(named_in(explanation), ElementsAre("skips-turn-1000"));
  EXPECT_EQ(explanation.counterexample.expected, "1000");

  std::erase_if(observations, [](const Observation& each) { return !each.failed(); });
  EXPECT_THAT(named_in(explain_answers(problem, observations)), IsEmpty());
}

TEST(Explanation, PlaysNoFaultWhileATimeoutIsRerunAlone) {
  const Problem& problem = native_problem("snake");
  const RunProgram run = printing([](auto, int right) { return right - 1; });
  LoadGate gate;
  Subject subject(problem, run, Budget(0.01), &gate);
  auto lone_run = gate.alone();
  auto explaining = std::async(std::launch::async, [&] {
    return explain_failure(subject, observe_once(problem, run, "9\n0\n1\n5 D\n"));
  });
  EXPECT_EQ(explaining.wait_for(std::chrono::milliseconds(500)), std::future_status::timeout);
  lone_run.unlock();
  EXPECT_TRUE(explaining.get().counterexample.failed());
}

TEST(Explanation, CrashingOnEverythingIsNoKnownMistake) {
  for (const Problem& problem : native_problems()) {
    const RunProgram crashes = [](auto, auto) { return CaseResult{Verdict::re}; };
    EXPECT_THAT(named_in(explain_answers(problem, on_the_suite(problem, crashes))), IsEmpty());
  }
}

}  // namespace
}  // namespace gridjudge
