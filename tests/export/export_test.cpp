#include "export/export.hpp"

#include <gmock/gmock.h>

#include "export/statement_html.hpp"
#include "export/wrong_solutions.hpp"
#include "native/registry.hpp"
#include "problem/analyst.hpp"
#include "problem/stored_cases.hpp"
#include "support/program.hpp"

namespace gridjudge::testing {
namespace {

using ::testing::HasSubstr;

/// `text` with each token and each line replaced in turn, and with seeded one-byte edits.
std::vector<std::string> damaged_copies(const Problem& problem, const std::string& text) {
  std::vector<std::string> tokens{"", "0", "1", "2", "3", "5", "01", "-1", "+1", "l", "4294967297"};
  for (const SizeLimit& size : problem.sizes) tokens.push_back(std::to_string(size.range.max + 1));
  tokens.insert(tokens.end(), {"10000", "10001"});
  std::vector<std::string> copies{"",
                                  text + text,
                                  text + "\n",
                                  "\n" + text,
                                  "\uFEFF" + text,
                                  replace_all(text, "\n", "\r\n"),
                                  text.substr(0, text.size() - 1)};
  for (std::size_t begin = 0, end = 0; begin < text.size(); begin = end + 1) {
    end = text.find_first_of(" \n", begin);
    for (const auto& token : tokens)
      copies.push_back(std::string(text).replace(begin, end - begin, token));
  }
  std::string previous;
  for (std::size_t begin = 0, end = 0; begin < text.size(); begin = end + 1) {
    end = text.find('\n', begin);
    copies.push_back(std::string(text).replace(begin, end - begin, previous));
    copies.push_back(std::string(text).replace(begin, end - begin, "1 1"));
    previous = text.substr(begin, end - begin);
  }
  constexpr std::string_view kBytes(
      "\0\t\n \xff"
      "0D.",
      8);
  for (std::uint64_t edit = 1; edit <= 100; ++edit) {
    const std::uint64_t bits = scramble(edit);
    copies.push_back(std::string(text).replace((bits >> 8) % text.size(), (bits >> 4) % 2, 1,
                                               kBytes[bits % kBytes.size()]));
  }
  return copies;
}

class KattisPackage : public ::testing::TestWithParam<std::string> {
 protected:
  void SetUp() override {
    const Dataset suite = Dataset::open(source_path("datasets/suites") / GetParam(), nullptr);
    const ExportResult result =
        export_dataset(suite, nullptr, find_export_format("kattis"), here / "pkg", false);
    ASSERT_EQ(result.cases + result.samples, 64);  // A suite starts with the samples.
  }
  void compile(const std::string& source) const {
    const Outcome built =
        here.shell("g++ -std=c++17 -Wall -Wextra -Werror -o program pkg/" + source);
    ASSERT_EQ(built.exit_code, 0) << built;
  }

  Workspace here;
};

TEST_P(KattisPackage, AcceptedSolutionGivesEveryAnswer) {
  compile("submissions/accepted/solution.cpp");
  const Outcome ran = here.shell(
      R"(for f in pkg/data/*/*.in; do ./program <$f | cmp - ${f%.in}.ans || exit; done; ls pkg/data)");
  EXPECT_EQ(ran.out, "sample\nsecret\n") << ran;
}

// Only then does the model tell which cases catch the program.
TEST_P(KattisPackage, EachWrongSolutionAnswersAsItsFaultsModelDoes) {
  const Problem& problem = find_problem(GetParam());
  std::vector<std::vector<FaultyRun>> runs;
  Dataset::open(here / "pkg", nullptr).for_each_case([&](const TestCase& test) {
    runs.push_back(problem.analyst().run_faults(test.input));
  });
  const std::vector<WrongSolution> solutions = wrong_solutions(problem);
  EXPECT_GE(solutions.size(), 3);
  for (const WrongSolution& solution : solutions) {
    compile(solution.path);
    std::string modelled;
    for (const auto& run : runs) modelled += run[solution.fault].answer + '\n';
    EXPECT_EQ(here.shell("for f in pkg/data/*/*.in; do ./program <$f || exit; done").out, modelled)
        << solution.path;
    EXPECT_NE(here.shell("cat pkg/data/*/*.ans").out, modelled) << solution.path;
  }
}

TEST_P(KattisPackage, ValidatorAcceptsTheDataAndAgreesWithValidateStrict) {
  compile("input_validators/validator.cpp");
  EXPECT_EQ(here.shell("for f in pkg/data/*/*.in; do ./program <$f; echo $?; done | uniq").out,
            "42\n");

  const Problem& problem = find_problem(GetParam());
  const auto copies = damaged_copies(problem, std::string(official_samples(problem)[0].input));
  for (std::size_t i = 0; i < copies.size(); ++i) {
    put(here / fmt::format("damaged/{:04}.in", i), copies[i]);
  }
  const std::string codes = here.shell("for f in damaged/*; do ./program <$f; echo $?; done").out;
  ASSERT_EQ(codes.size(), 3 * copies.size());
  EXPECT_THAT(codes, ::testing::AllOf(HasSubstr("42"), HasSubstr("43")));
  for (std::size_t i = 0; i < copies.size(); ++i) {
    const bool valid = !problem.rules.validate(copies[i], true);
    EXPECT_EQ(codes.substr(3 * i, 2), valid ? "42" : "43") << copies[i];
  }
}

INSTANTIATE_TEST_SUITE_P(EveryProblem, KattisPackage, ::testing::ValuesIn([] {
                           std::vector<std::string> ids;
                           for (const Problem& problem : tuned_problems())
                             ids.emplace_back(problem.id);
                           return ids;
                         }()));

TEST(WeakPackage, SamplesAloneGiveOneSecretCaseAndOnlyTheWrongSolutionsThatTheyCatch) {
  const Workspace here;
  const Dataset samples =
      Dataset::open(source_path("datasets/samples/17780"), &find_problem("17780"));
  const ExportResult result =
      export_dataset(samples, nullptr, find_export_format("kattis-2025"), here / "pkg", false);
  EXPECT_EQ(result.cases, 1);
  EXPECT_EQ(result.samples, samples.files().size() - 1);
  // No sample ends in turn 1000.
  EXPECT_FALSE(fs::exists(here / "pkg/submissions/wrong_answer/skips-turn-1000.cpp"));
  EXPECT_THAT(result.warnings, ::testing::Contains(HasSubstr("do not catch")));
}

TEST(StatementHtml, TranslatesWhatItKnowsAndRefusesTheRest) {
  EXPECT_THAT(statement_html("A&B",
                             "If $N < 2$:\n\n\\begin{itemize}\\item "
                             "\\texttt{L}\\end{itemize}\n\n\\section*{Input}\n\nNone",
                             {}),
              ::testing::EndsWith("<h1>A&#38;B</h1>\n<p>If <var>N</var> &#60; "
                                  "2:\n<ul><li><code>L</code></ul>\n<h2>Input</h2>\n<p>None"));
  for (const char* latex : {"\\emph{no}", "$10^9$", "$\\leq 1$"}) {
    EXPECT_THROW(statement_html("", latex, {}), std::logic_error) << latex;
  }
}

FileTexts described(std::string_view format, std::string_view problem) {
  return find_export_format(format).describe(find_problem(problem));
}

TEST(ExportFormats, ALegacyPackageHasItsLimitsAndAStatementWithTheNumbers) {
  const FileTexts files = described("kattis", "snake");
  EXPECT_THAT(files.at("problem.yaml"),
              ::testing::MatchesRegex(
                  "uuid: [-0-9a-f]{36}\n"
                  "name: Snake\nsource: Baekjoon Online Judge 3190\nlimits:\n  memory: 128\n"));
  EXPECT_EQ(files.at("domjudge-problem.ini"), "timelimit=1\n");
  const std::string& statement = files.at("problem_statement/problem.en.tex");
  EXPECT_THAT(statement, ::testing::StartsWith("\\problemname{Snake}\n"));
  EXPECT_THAT(statement, HasSubstr("$1 \\le X \\le 10000$"));
  EXPECT_THAT(files.at("problem_statement/problem.html"),
              ::testing::AllOf(HasSubstr("1 &le; <var>X</var> &le; 10000"),
                               HasSubstr("<h2>Sample output 2</h2>\n<pre>21\n</pre>")));
}

TEST(ExportFormats, APackageOf2025NamesItsVersionAndTimeLimit) {
  const FileTexts files = described("kattis-2025", "17780");
  EXPECT_THAT(files.at("problem.yaml"),
              ::testing::MatchesRegex(
                  "problem_format_version: 2025-09\n"
                  "uuid: [0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\n"
                  "name: New Game\n.*  time_limit: 0.5\n  time_resolution: 0.5\n  memory: 512\n"));
  EXPECT_THAT(files.at("statement/problem.en.tex"),
              HasSubstr("Print $-1$ if that number is above $1000$"));
}

}  // namespace
}  // namespace gridjudge::testing
