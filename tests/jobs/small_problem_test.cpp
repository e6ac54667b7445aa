#include <fcntl.h>

#include <gmock/gmock.h>

#include "core/text/characters.hpp"
#include "jobs/jobs.hpp"
#include "problem/generator.hpp"
#include "support/sandbox.hpp"

namespace gridjudge::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

/// Given a number from 2 up, print two positive numbers that add up to it, one a line.
struct SplitRules : Rules {
  static int number_in(std::string_view text) { return parse_number<int>(trim(text)).value_or(0); }

  std::optional<Diagnostic> validate(std::string_view input, bool /*strict*/) const override {
    if (number_in(input) >= 2) return std::nullopt;
    return Diagnostic{.message = "expected 2 or more"};
  }
  std::string answer(std::string_view input, Method /*method*/) const override {
    return fmt::format("1\n{}", number_in(input) - 1);
  }
};

struct AnySplit : Checker {
  Opinion judge(std::string_view input, std::string_view /*answer*/,
                std::string_view output) const override {
    const int first = SplitRules::number_in(take_token(output));
    const int second = SplitRules::number_in(output);
    const bool adds_up = first > 0 && second > 0 && first + second == SplitRules::number_in(input);
    return {adds_up ? Mismatch::none : Mismatch::wrong};
  }
};

/// Case i is the number i + 2.
struct Counting : Generator {
  static constexpr Profile kProfiles[] = {{"default", "counts"}};
  std::span<const Profile> profiles() const override { return kProfiles; }
  void append_cases(const Recipe& /*recipe*/, std::uint64_t /*seed*/, std::uint64_t first,
                    std::size_t count, std::string& text) const override {
    for (auto i = first; i < first + count; ++i) text += fmt::format("{}\n", i + 2);
  }
};

class SmallProblem : public ::testing::Test {
 protected:
  SmallProblem() {
    put(here / "data/1.in", "4\n");
    put(here / "data/1.ans", "2 2\n");  // Not the answer that the rules give, but a right one.
    put(here / "data/2.in", "9\n");
    put(here / "data/2.ans", "1\n8\n");
  }
  template <class Result>
  static Result result_of(const jobs::SavedReport& saved) {
    return std::get<Result>(saved.report.result);
  }

  ScratchFolder here;
  SplitRules rules;
  AnySplit checker;
  Counting generator;
  Problem problem{.id = "split", .limits = {.time_seconds = 5}, .rules = rules, .checker = checker};
  jobs::DatasetChoice data{here / "data", &problem};
  fs::path report = here / "report.json";
  // Right for even numbers only.
  fs::path halves = put(here / "halves.py", "n = int(input())\nprint(n // 2, n // 2)\n");
};

TEST_F(SmallProblem, IsValidatedSolvedRunAndExported) {
  std::string complaint;
  const auto note = [&](const fs::path&, const Diagnostic& error) { complaint = error.message; };
  EXPECT_EQ(jobs::validate({problem, data.folder, false, note}).cases, 2);
  EXPECT_EQ(jobs::validate({problem, put(here / "one", "1"), false, note}).invalid, 1);
  EXPECT_EQ(complaint, "expected 2 or more");

  EXPECT_FALSE(jobs::solve(
      {problem, File::open(here / "data/2.in"), File::open(put(here / "out", ""), O_WRONLY)}));
  EXPECT_EQ(contents(here / "out"), "1\n8\n");
  EXPECT_EQ(jobs::export_to({data, find_export_format("oj"), here / "oj"}).cases, 2);
  EXPECT_EQ(contents(here / "oj/test/002.out"), "1\n8\n");

  put(here / "data/2.ans", "4 4\n");
  const Tally tally = result_of<RunResult>(jobs::run({.dataset = data, .report = {report}})).tally;
  ASSERT_EQ(tally.failed, 1);
  EXPECT_EQ(tally.failures[0].actual, "1 8");
  EXPECT_EQ(jobs::render({.report = report, .format = "html", .out = here / "page"}).files.size(),
            1);
}

TEST_F(SmallProblem, JudgesOutputsByItsOwnChecker) {
  put(here / "class/a", "3 1\n4 5\n");
  put(here / "class/b", "3 1\n4 4\n");
  put(here / "class/c/1.out", "1\n3\n");
  const auto grade = result_of<GradeResult>(jobs::grade({.dataset = data,
                                                         .kind = SubmissionKind::outputs,
                                                         .submissions = {here / "class"},
                                                         .explain = true,
                                                         .report = {report}}));
  using enum Verdict;
  EXPECT_THAT(grade.submissions.at(0).verdicts, ElementsAre(ac, ac));
  EXPECT_THAT(grade.submissions.at(1).verdicts, ElementsAre(ac, wa));
  EXPECT_THAT(grade.submissions.at(2).verdicts, ElementsAre(ac, wa));
  EXPECT_EQ(grade.submissions.at(1).explanation.value().counterexample.input, "9\n");
}

TEST_F(SmallProblem, GradesAndExplainsPrograms) {
  SKIP_WITHOUT_SANDBOX();
  const auto grade =
      result_of<GradeResult>(jobs::grade({.dataset = data,
                                          .submissions = {halves},
                                          .judging = {.cache_folder = here / "cache"},
                                          .explain = true,
                                          .report = {report}}));
  EXPECT_THAT(grade.submissions.at(0).verdicts, ElementsAre(Verdict::ac, Verdict::wa));
  EXPECT_EQ(grade.submissions.at(0).explanation.value().counterexample.result.actual, "4 4");
}

TEST_F(SmallProblem, WithAGeneratorMakesDatasetsAndChecksPrograms) {
  SKIP_WITHOUT_SANDBOX();
  problem.parts.generator = &generator;
  jobs::generate({.problem = problem, .folder = here / "new", .count = 3, .layout = Layout::files});
  EXPECT_EQ(contents(here / "new/003.ans"), "1\n3\n");
  const auto check = result_of<CheckResult>(
      jobs::check({problem, halves, 1, 600, {}, {.cache_folder = here / "cache"}, {report}}));
  EXPECT_EQ(check.verdict, Verdict::wa);
  EXPECT_EQ(check.explanation.value().counterexample.input, "3\n");
}

TEST_F(SmallProblem, NamesThePartThatACommandLacks) {
  const auto lacks = [](const std::string& part) {
    return ThrowsMessage<UsageError>(HasSubstr("the problem split has no " + part));
  };
  const GenerateRequest packed{.problem = problem, .folder = here / "new"};
  EXPECT_THAT([&] { jobs::generate(packed); }, lacks("generator"));
  EXPECT_THAT([&] { jobs::check({.problem = problem, .source = halves}); }, lacks("generator"));
  EXPECT_THAT([&] { jobs::audit({data, {report}}); }, lacks("catalogue of faults"));
  EXPECT_THAT([&] { jobs::suite({problem, here / "new"}); }, lacks("generator"));
  EXPECT_THAT([&] { jobs::replay({problem, data.folder}); }, lacks("narrator"));
  EXPECT_THAT(
      [&] {
        jobs::export_to({data, find_export_format("kattis"), here / "new"});
      },
      lacks("statement"));
  problem.parts.generator = &generator;
  EXPECT_THAT([&] { jobs::generate(packed); }, lacks("batch solver"));
  EXPECT_FALSE(fs::exists(here / "new"));
}

}  // namespace
}  // namespace gridjudge::testing
