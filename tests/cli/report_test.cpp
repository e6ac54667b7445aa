#include <gmock/gmock.h>
#include <pugixml.hpp>

#include "support/program.hpp"

namespace gridjudge::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

/// A graded class of two. The official samples of Snake have the answers 9, 21 and 13.
class Rendering : public ::testing::Test {
 protected:
  void SetUp() override {
    put(here.path() / "class/=1+1.txt", "9\n20\n13\n");
    put(here.path() / "class/정답.txt", "9\n21\n13\n");
    const Outcome graded = here.gridjudge({"grade", source_path("datasets/samples/3190").string(),
                                           "--outputs", "class", "--report", "report.json"});
    ASSERT_EQ(graded.exit_code, 0) << graded;
  }

  /// Sets fields of the submission that failed.
  void edit(const json::object& fields) const {
    json::value report = here.read_json("report.json");
    for (const auto& field : fields) {
      report.at("submissions").at(0).as_object()[field.key()] = field.value();
    }
    put(here.path() / "report.json", pretty_json(report));
  }

  Outcome render(const std::string& format, const std::string& out,
                 std::vector<std::string> more = {}) const {
    more.insert(more.begin(), {"report", "report.json", "--format", format, "--out", out});
    return here.gridjudge(more);
  }

  std::string rendered(const std::string& format) const {
    const Outcome outcome = render(format, format);
    EXPECT_EQ(outcome.exit_code, 0) << outcome;
    return contents(here.path() / format);
  }

  pugi::xml_node junit_suite() {
    EXPECT_TRUE(xml.load_string(rendered("junit").c_str()));
    return xml.child("testsuites").child("testsuite");
  }

  Workspace here;
  pugi::xml_document xml;
};

TEST_F(Rendering, TheGradebookIsWhatExcelExpects) {
  EXPECT_EQ(
      rendered("csv"),
      "\uFEFF"
      R"("name","student","verdict","passed","total","percent","late","language",)"
      R"("max_cpu_ms","max_memory_kib","first_failure","likely_mistake","student_id",)"
      R"("points","same_as")"
      "\r\n"
      R"("'=1+1.txt","","WA",2,3,66.6667,"","",,,"case sample2: expected 21, got 20",,"",2,"")"
      "\r\n"
      R"("정답.txt","","AC",3,3,100,"","",,,"",,"",3,"")"
      "\r\n");
}

TEST_F(Rendering, AFailureOfOursIsNeverAZero) {
  edit({{"verdict", "IE"}, {"passed", 0}, {"message", "the disk is full"}});
  EXPECT_THAT(rendered("csv"), HasSubstr(R"("IE",,3,,)"));
  EXPECT_EQ(junit_suite().attribute("errors").as_int(), 1);
  EXPECT_EQ(junit_suite().attribute("failures").as_int(), 0);
  EXPECT_THAT(render("gradescope", "out").err, HasSubstr("has no score"));
  const json::value results = here.read_json("out/=1+1.txt/results.json");
  EXPECT_FALSE(results.as_object().contains("score"));
  // Gradescope then needs a score on every test.
  EXPECT_EQ(
      results.at("tests"),
      json::array(1, json::object{{"name", "Not graded yet"}, {"score", 0}, {"max_score", 0}}));
}

TEST_F(Rendering, JunitHasATestForEachSubmission) {
  const pugi::xml_node suite = junit_suite();
  EXPECT_EQ(suite.attribute("tests").as_int(), 2);
  EXPECT_EQ(suite.attribute("failures").as_int(), 1);
  const pugi::xml_node failure = suite.first_child().child("failure");
  EXPECT_STREQ(failure.attribute("type").value(), "WA");
  EXPECT_THAT(failure.child_value(), ::testing::AllOf(HasSubstr("case sample2"),
                                                      HasSubstr("Expected: 21\nPrinted:  20\n")));
  EXPECT_STREQ(suite.last_child().attribute("name").value(), "정답.txt");
  EXPECT_FALSE(suite.last_child().first_child());
}

TEST_F(Rendering, ARunShowsItsFailures) {
  put(here.path() / "data/inputs.txt", "3\n0\n1\n9 D\n4\n0\n1\n9 D\n");
  put(here.path() / "data/answers.txt", "3\n5\n");
  here.gridjudge({"run", "data", "--problem", "snake", "--report", "report.json"});
  const pugi::xml_node test = junit_suite().find_child_by_attribute("name", "case 2");
  EXPECT_STREQ(test.child_value("failure"), "the stored answer is 5, but the solver gives 4");
  EXPECT_THAT(rendered("csv"), HasSubstr("\r\n\"2\",5,4,\r\n"));
  EXPECT_THAT(render("gradescope", "out").err, HasSubstr("expected grade"));
}

TEST_F(Rendering, AnAuditFailsEachMissedFault) {
  // A snake that runs straight into the wall cannot show a mistake about its tail.
  put(here.path() / "data/inputs.txt", "3\n0\n1\n9 D\n");
  put(here.path() / "data/answers.txt", "3\n");
  here.gridjudge({"audit", "data", "--problem", "snake", "--report", "report.json"});
  const pugi::xml_node suite = junit_suite();
  EXPECT_TRUE(suite.find_child_by_attribute("name", "catches tail-moves-first").child("failure"));
  EXPECT_STREQ(suite.find_child_by_attribute("name", "catches board-one-short").name(), "testcase");
  EXPECT_FALSE(suite.find_child_by_attribute("name", "catches board-one-short").child("failure"));
  EXPECT_THAT(rendered("csv"), HasSubstr("\r\n\"tail-moves-first\",0,,"));
}

TEST_F(Rendering, ABenchHasStagesButNothingToPassOrFail) {
  put(here.path() / "report.json", contents(source_path("tests/fixtures/v1/bench.json")));
  EXPECT_THAT(rendered("csv"), HasSubstr("\r\n\"3190\",\"parse\","));
  EXPECT_EQ(render("junit", "out").exit_code, 2);
}

TEST_F(Rendering, AnExplanationReachesEveryFormat) {
  edit({{"diagnosis", json::object{{"fault", "slip"}, {"description", "It slips."}}},
        {"counterexample", json::object{{"input", "2\n0\n1\n1 D\n"},
                                        {"expected", "3"},
                                        {"actual", ""},
                                        {"verdict", "WA"},
                                        {"public", true}}}});
  const auto explains =
      ::testing::AllOf(HasSubstr("Likely mistake: It slips.\n"),
                       HasSubstr("Smallest failing input found:\n\n    2\n    0\n    1\n    1 D\n\n"
                                 "Expected: 3\nPrinted:  (nothing)\n"));
  EXPECT_THAT(junit_suite().first_child().child_value("failure"), explains);
  EXPECT_THAT(rendered("csv"), HasSubstr(",\"It slips.\","));
  render("gradescope", "out");
  const json::value results = here.read_json("out/=1+1.txt/results.json");
  EXPECT_THAT(results.at("tests").at(1).at("output").as_string().c_str(), explains);
}

TEST_F(Rendering, GradescopeGetsAFileForEachSubmission) {
  ASSERT_EQ(render("gradescope", "out", {"--points", "30", "--visibility", "hidden"}).exit_code, 0);
  EXPECT_EQ(here.read_json("out/정답.txt/results.json").at("score"), 30);
  const json::value wrong = here.read_json("out/=1+1.txt/results.json");
  EXPECT_EQ(wrong.at("score"), 20);
  EXPECT_EQ(wrong.at("tests").as_array().size(), 3);
  json::object test = wrong.at("tests").at(1).as_object();
  EXPECT_THAT(
      test.at("output").as_string().c_str(),
      ::testing::AllOf(HasSubstr("case sample2 (wrong answer)\n\nInput:\n\n    10\n    4\n"),
                       HasSubstr("Expected: 21\nPrinted:  20\n"), HasSubstr("What to try:")));
  test.erase("output");
  EXPECT_EQ(
      test,
      (json::object{
          {"name", "case sample2"}, {"score", 0}, {"max_score", 10}, {"visibility", "hidden"}}));
}

TEST_F(Rendering, OneSubmissionMayGoStraightToResultsJson) {
  EXPECT_EQ(render("gradescope", "results.json").exit_code, 2);
  here.gridjudge({"grade", source_path("datasets/samples/3190").string(), "--outputs",
                  "class/정답.txt", "--report", "report.json"});
  EXPECT_EQ(render("gradescope", "results.json").exit_code, 0);
  EXPECT_EQ(here.read_json("results.json").at("score"), 3);
}

TEST_F(Rendering, OneStudentsFilesGiveOneResultsJson) {
  put(here / "submission/sample1.out", "9\n");
  put(here / "submission/sample2.out", "21\n");
  put(here / "submission/sample3.out", "13\n");
  const auto grade = [&](const std::string& more) {
    return here.shell(fmt::format("\"$0\" grade '{}' --report report.json --outputs submission {}",
                                  source_path("datasets/samples/3190").string(), more));
  };
  grade("");
  EXPECT_THAT(render("gradescope", "results.json").err, HasSubstr("--one-student"));
  EXPECT_THAT(grade("class --one-student").err, HasSubstr("takes one PATH"));
  grade("--one-student");
  EXPECT_EQ(render("gradescope", "results.json").exit_code, 0);
  EXPECT_EQ(here.read_json("results.json").at("score"), 3);
}

TEST_F(Rendering, ReplacesOnlyItsOwnFilesUnasked) {
  for (const std::string format : {"html", "csv", "junit", "gradescope"}) {
    EXPECT_EQ(render(format, format).exit_code, 0) << format;
    edit({{"student", format}, {"passed", format.size() % 3}});
    EXPECT_EQ(render(format, format).exit_code, 0) << format;
  }
  const fs::path marks = put(here.path() / "marks.csv", "name,student,verdict,bonus\n");
  EXPECT_EQ(render("csv", "marks.csv").exit_code, 2);
  EXPECT_EQ(render("html", "report.json").exit_code, 2);
  EXPECT_THAT(contents(marks), HasSubstr("bonus"));
  EXPECT_EQ(render("csv", "marks.csv", {"--force"}).exit_code, 0);
  EXPECT_THAT(contents(marks), StartsWith("\uFEFF"));
}

TEST_F(Rendering, ABrokenReportIsRefusedByField) {
  edit({{"passed", "most"}});
  for (const std::string format : {"html", "csv", "junit", "gradescope"}) {
    const Outcome outcome = render(format, "out");
    EXPECT_EQ(outcome.exit_code, 2);
    EXPECT_THAT(outcome.err, HasSubstr("submissions[0].passed"));
    EXPECT_FALSE(fs::exists(here.path() / "out"));
  }
}

}  // namespace
}  // namespace gridjudge::testing
