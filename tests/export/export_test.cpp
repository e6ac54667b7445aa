#include "export/export.hpp"

#include <gmock/gmock.h>

#include "core/text/characters.hpp"
#include "package/open/open_problem.hpp"
#include "problem/analyst.hpp"
#include "problem/problem.hpp"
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
                                  with_each_replaced(text, "\n", "\r\n"),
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

ExportResult export_from(const std::string& data, const std::string& id, std::string_view format,
                         const fs::path& folder) {
  const SharedProblem opened = open_library_problem(id, {});
  const Dataset dataset = Dataset::open(source_path("datasets") / data / id, &opened->problem());
  return export_dataset(dataset, opened.get(), find_export_format(format), folder, false);
}

class KattisPackage : public ::testing::TestWithParam<std::string> {
 protected:
  void SetUp() override {
    const ExportResult result = export_from("suites", GetParam(), "kattis", here / "pkg");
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
  const Problem& problem = native_problem(GetParam());
  std::vector<std::vector<FaultyRun>> runs;
  Dataset::open(here / "pkg", &problem).for_each_case([&](const TestCase& test) {
    runs.push_back(problem.analyst().run_faults(test.input));
  });
  const std::vector<std::string> names = files_below(here / "pkg/submissions/wrong_answer");
  EXPECT_EQ(names.size(), 4);
  for (const fs::path name : names) {
    compile("submissions/wrong_answer" / name);
    const auto faults = problem.analyst().faults();
    const auto fault =
        std::ranges::find(faults, name.stem().string(), &Fault::name) - faults.begin();
    std::string modelled;
    for (const auto& run : runs) modelled += run.at(fault).answer + '\n';
    EXPECT_EQ(here.shell("for f in pkg/data/*/*.in; do ./program <$f || exit; done").out, modelled)
        << name;
    EXPECT_NE(here.shell("cat pkg/data/*/*.ans").out, modelled) << name;
  }
}

TEST_P(KattisPackage, ValidatorAcceptsTheDataAndAgreesWithValidateStrict) {
  compile("input_validators/validator.cpp");
  EXPECT_EQ(here.shell("for f in pkg/data/*/*.in; do ./program <$f; echo $?; done | uniq").out,
            "42\n");

  const Problem& problem = native_problem(GetParam());
  const auto copies = damaged_copies(problem, std::string(problem.contents.samples()[0].input));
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
                           for (const Problem& problem : native_problems())
                             ids.emplace_back(problem.id);
                           return ids;
                         }()));

TEST(WeakPackage, SamplesAloneGiveOneSecretCaseAndOnlyTheWrongSolutionsThatTheyCatch) {
  const Workspace here;
  const ExportResult result = export_from("samples", "17780", "kattis-2025", here / "pkg");
  EXPECT_EQ(result.cases, 1);
  EXPECT_EQ(result.samples, 5);
  // No sample ends in turn 1000.
  EXPECT_FALSE(fs::exists(here / "pkg/submissions/wrong_answer/skips-turn-1000.cpp"));
  EXPECT_THAT(result.warnings, ::testing::Contains(HasSubstr("do not catch")));
}

FileTexts described(std::string_view format, const std::string& id) {
  const Workspace here;
  EXPECT_THAT(export_from("suites", id, format, here / "pkg").warnings, ::testing::IsEmpty());
  FileTexts files;
  for (const std::string& name : files_below(here / "pkg"))
    files[name] = contents(here / "pkg" / name);
  return files;
}

TEST(ExportFormats, ALegacyPackageHasItsLimitsAndAStatementWithTheNumbers) {
  const FileTexts files = described("kattis", "3190");
  // A judge knows a problem by its uuid, so this is the one that release 1.0 wrote.
  EXPECT_EQ(files.at("problem.yaml"),
            "name: \"Snake\"\nuuid: 282c7100-4a8f-8a4a-801f-88c538bad123\n"
            "source: Baekjoon Online Judge 3190\nlimits:\n  memory: 128\n");
  EXPECT_FALSE(files.contains("native-parts.txt"));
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
              ::testing::AllOf(
                  HasSubstr("problem_format_version: 2025-09\n"), HasSubstr("  time_limit: 0.5\n"),
                  HasSubstr("  time_resolution: 0.5\n"), HasSubstr("  memory: 512\n")));
  EXPECT_THAT(files.at("statement/problem.en.tex"),
              HasSubstr("Print $-1$ if that number is above $1000$"));
}

}  // namespace
}  // namespace gridjudge::testing
