#include "report/account/account.hpp"

#include <gmock/gmock.h>

#include "report/account/build_message.hpp"

namespace gridjudge::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

Explanation explained_slip() {
  return {.counterexample = {"2\n0\n1\n1 D\n", "3", {.verdict = Verdict::wa, .actual = "2"}},
          .original_tokens = 9,
          .diagnosis = Diagnosis{"slip", {"trip"}, {"It slips.", "It trips."}, 20, 1}};
}

TEST(Account, GivesTheCauseAndThenTheExample) {
  EXPECT_EQ(
      account_of({.language = "c", .verdict = Verdict::wa}, {explained_slip()}).text(),
      "What happened: The output is not the right answer.\n\n"
      "Likely mistake: It slips. Or, with the same answers: It trips.\n"
      "    That is slip or trip. It fits all 20 cases compared, and predicts 1 failure exactly.\n\n"
      "Smallest failing input found (5 tokens, down from 9):\n\n    2\n    0\n    1\n    1 D\n\n"
      "Expected: 3\nPrinted:  2\n");
}

TEST(Account, OfAnUnstableProgramShowsBothRunsAndNamesNoMistake) {
  Explanation unstable = explained_slip();
  unstable.diagnosis.reset();
  unstable.other_run = {.verdict = Verdict::re, .message = "SIGSEGV"};
  EXPECT_THAT(account_of({.language = "c", .verdict = Verdict::wa}, {unstable}).text(),
              AllOf(HasSubstr("Printed:  2\nRerun:    (nothing)\nHow it ended: SIGSEGV\n"),
                    HasSubstr("answers differently"), Not(HasSubstr("Likely mistake"))));
}

TEST(Account, HasWordsAndANextStepForEveryFailureEvenOnAHiddenCase) {
  std::set<std::string> causes;
  std::set<std::string> steps;
  for (const Verdict verdict :
       {Verdict::wa, Verdict::tle, Verdict::mle, Verdict::ole, Verdict::re, Verdict::ce}) {
    const Account account = account_of({.language = "c", .verdict = verdict}, {});
    EXPECT_THAT(text_of(account.advice), HasSubstr("What to try:\n  - "));
    EXPECT_THAT(text_of(account.advice), Not(HasSubstr("that is shown")));
    causes.insert(text_of(account.cause));
    steps.insert(text_of(account.advice));
  }
  EXPECT_EQ(causes.size(), 6);
  EXPECT_EQ(steps.size(), 6);
}

TEST(Account, DoesNotCallAMissingProgramACompileError) {
  const Account account = account_of({.verdict = Verdict::ce, .message = "there are two"}, {});
  EXPECT_THAT(text_of(account.cause + account.advice),
              AllOf(HasSubstr("do not hold one program"), HasSubstr("there are two"),
                    Not(HasSubstr("error"))));
}

TEST(Account, TellsOfAnExceptionOnce) {
  const CaseResult crash{.verdict = Verdict::re, .message = "exit code 1\nIndexError: list index"};
  const FirstFailure sample{crash, 0, "sample1", "1\n"};
  const SubmissionResult result{
      .verdict = Verdict::re, .first_failure = sample, .failed_sample = sample};
  const Insight example{Explanation{{"2\n", "3", crash}}};
  Insight located = example;
  located.locations = {{{"a.py", 3, "a[n]"}, Location::Kind::crash, "IndexError: list index"}};
  for (const Insight& insight : {Insight(), example, located}) {
    const Account account = account_of(result, insight);
    const std::string text = account.text();
    ASSERT_THAT(text, HasSubstr("IndexError"));
    EXPECT_EQ(text.find("IndexError"), text.rfind("IndexError")) << text;
    EXPECT_THAT(text_of(account.advice), HasSubstr("Print the index and the length"));
  }
}

TEST(Account, FitsItsAdviceToTheError) {
  for (const auto& [error, advice] :
       {std::pair{"ValueError: invalid literal for int()", "read the input in another way"},
        {"ValueError: max() arg is an empty sequence", "something that is not there"},
        {"ValueError: math domain error", "Print the values"},
        {"NameError: name 'm' is not defined", "how that name is spelt"}}) {
    const Insight insight{Explanation{{"2\n", "3", {.verdict = Verdict::re, .message = error}}}};
    EXPECT_THAT(text_of(account_of({.verdict = Verdict::re}, insight).advice), HasSubstr(advice));
  }
}

TEST(Account, KeepsItsAdviceIfAHintExplainsOnlyOneOfTwoFailures) {
  const CaseResult hinted{.verdict = Verdict::wa, .hint = "remove the prompt"};
  const Insight insight{Explanation{{"2\n", "3", hinted}}};
  const auto advice_with = [&](const CaseResult& on_sample) {
    const FirstFailure sample{on_sample, 0, "sample1", "1\n"};
    return account_of({.verdict = Verdict::wa, .failed_sample = sample}, insight).advice;
  };
  EXPECT_TRUE(advice_with(hinted).empty());
  EXPECT_FALSE(advice_with({.verdict = Verdict::wa}).empty());
}

TEST(Account, NamesTheRateAtWhichTheTimeGrows) {
  const auto text_for = [](double second_time, double third_time) {
    Insight insight;
    insight.growth = {
        Growth::Measure::values, {{10, 0.01}, {1000, second_time}, {4000, third_time}}, 9000, 1};
    return account_of({.language = "c", .verdict = Verdict::tle}, insight).text();
  };
  EXPECT_THAT(text_for(0.21, 0.81), HasSubstr("takes about 2 times as long."));
  EXPECT_THAT(text_for(0.06, 0.81),
              AllOf(HasSubstr("takes about 4 times as long"),
                    ::testing::ContainsRegex("4,000  #{24} +0.81 s\n +9,000  #{30}  over 1 s")));
  EXPECT_THAT(text_for(0.01, 0.81), Not(HasSubstr("takes about")));
}

TEST(BuildMessage, IsSplitByTheAuthorsFiles) {
  const auto labels_in = [](std::string_view message) {
    Words labels;
    for (const Passage& quote : quotes_by_file(message))
      labels.push_back(std::get<Quote>(quote).label);
    return labels;
  };
  EXPECT_THAT(
      labels_in("my a.cpp: In function 'int main()':\nmy a.cpp:2:3: error: x\n    2 | b.c:3\n"
                "/usr/include/c.h:9:1: note: y\nIn file included from ./b.cpp:1:\n"),
      ElementsAre("In my a.cpp", "In b.cpp"));
  EXPECT_THAT(labels_in("File \"a.py\", line 1\n    def (\nSyntaxError: x"),
              ElementsAre("In a.py"));
  EXPECT_THAT(labels_in("A.java:3: error: x\nB.java:1: error: y\n2 errors"),
              ElementsAre("In A.java", "In B.java"));
  EXPECT_THAT(labels_in("there is no program"), ElementsAre("Message"));
}

}  // namespace
}  // namespace gridjudge::testing
