// From a download to a gradebook, feedback and handouts.

#include <fcntl.h>
#include <sys/stat.h>

#include <gmock/gmock.h>

#include "core/files/file.hpp"
#include "core/text/characters.hpp"
#include "dataset/exported_name.hpp"
#include "support/sandbox.hpp"

namespace gridjudge::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

/// Four cases in two groups. Ann passes all, Bo three, and Cy, who is late, two.
class Course : public ::testing::Test {
 protected:
  Course() {
    for (const std::string name : {"large/1", "large/2", "small/1", "small/2"}) {
      put(here / "data" / (name + ".in"), name + "\n");
      put(here / "data" / (name + ".ans"), "1\n");
    }
  }

  void grade(const std::vector<std::string>& names) const {
    const std::array answers{"1\n1\n1\n1\n", "0\n1\n1\n1\n", "0\n1\n1\n0\n", "1\n1\n1\n1\n"};
    for (std::size_t at = 0; at < names.size(); ++at)
      put(here / "class" / names[at], answers.at(at));
    ASSERT_EQ(here.shell("\"$0\" grade data --outputs class --report r.json").exit_code, 0);
  }
  void grade_canvas() const {
    grade({"leeann_11_901_a.txt", "kimbo_12_902_a.txt", "ngcy_LATE_13_903_a.txt",
           "strayed_99_904_a.txt"});
  }
  void grade_moodle() const {
    grade({"Ann Lee_11_assignsubmission_file/a.txt", "Bo_Kim_12_assignsubmission_file/a.txt"});
  }

  Outcome report(const std::string& options) const {
    return here.shell("\"$0\" report r.json " + options);
  }
  Outcome fill(const std::string& format, std::string_view roster,
               const std::string& options = "") const {
    put(here / "roster.csv", roster);
    const std::array<timespec, 2> downloaded{
        {{.tv_sec = 1'000'000'000}, {.tv_sec = 1'000'000'000}}};
    utimensat(AT_FDCWD, (here / "roster.csv").c_str(), downloaded.data(), 0);
    fs::remove(here / "out.csv");
    return report(fmt::format("--format {} --roster roster.csv --out out.csv {}", format, options));
  }
  std::string filled() const { return contents(here / "out.csv"); }

  Workspace here;
};

std::string canvas_export(std::string_view ann, std::string_view bo, std::string_view cy) {
  return fmt::format(
      "Student,ID,SIS Login ID,Section,Quiz (7),Snake (8),Current Score\n"
      ",,,,Manual Posting,,\n"
      "    Points Possible,,,,5.00,20.00,(read only)\n"
      "\"Lee, Ann\",11,007,\"A \"\"1\"\"\",4.50,{},90\n"
      "\"Kim, Bo\",12,=1+1,A, 3 ,{},60\n"
      "\"Ng, Cy\",13,,\"two\nlines\",,{},\n"
      "\"Oh, Di\",14,,A,EX,,\n",
      ann, bo, cy);
}

/// The upload for canvas_export(), with the rows of the students who get a score.
std::string canvas_upload(std::string_view ann, std::string_view bo, std::string_view cy) {
  std::string text = "Student,ID,SIS Login ID,Section,Snake (8)\nPoints Possible,,,,20.00\n";
  if (!ann.empty()) text += fmt::format("\"Lee, Ann\",11,007,\"A \"\"1\"\"\",{}\n", ann);
  if (!bo.empty()) text += fmt::format("\"Kim, Bo\",12,=1+1,A,{}\n", bo);
  if (!cy.empty()) text += fmt::format("\"Ng, Cy\",13,,\"two\nlines\",{}\n", cy);
  return text;
}

TEST_F(Course, CanvasGetsNoCellButTheNewScores) {
  grade_canvas();
  const Outcome outcome =
      fill("canvas", canvas_export("", "\"\"", ""), "--column snake --late-penalty 10");
  EXPECT_EQ(filled(), canvas_upload("20.00", "15.00", "9.00")) << outcome;
  EXPECT_THAT(outcome.err, AllOf(HasSubstr("no hand-in, left as they were: Oh, Di (14)"),
                                 HasSubstr("no student: strayed_99_904_a.txt"),
                                 HasSubstr("3 new scores in 'Snake (8)'")));
}

TEST_F(Course, AScoreThatIsThereIsReplacedOnlyWhenAsked) {
  grade_canvas();
  const std::string roster = canvas_export("20", "EX", "1.5");
  EXPECT_THAT(fill("canvas", roster, "--column Snake").err, HasSubstr("has 1.5 and earns 10.00"));
  EXPECT_EQ(filled(), canvas_upload("", "", ""));
  fill("canvas", roster, "--column Snake --replace-scores");
  EXPECT_EQ(filled(), canvas_upload("", "15.00", "10.00"));
  EXPECT_EQ(report("--format canvas --roster roster.csv --column Snake --out roster.csv").exit_code,
            2);
  EXPECT_EQ(contents(here / "roster.csv"), roster);
}

TEST_F(Course, AnIeIsLeftAsItWas) {
  grade_canvas();
  json::value graded = here.read_json("r.json");
  graded.at("submissions").at(0).at("verdict") = "IE";
  put(here / "r.json", pretty_json(graded));
  EXPECT_THAT(fill("canvas", canvas_export("", "", ""), "--column Snake").err,
              HasSubstr("kimbo_12_902_a.txt has no score"));
  EXPECT_EQ(filled(), canvas_upload("20.00", "", "10.00"));
}

TEST_F(Course, ACanvasGroupsScoreGoesToTheMemberWhoseIdItHas) {
  grade({"lab1_11_901_a.txt", "bokim_12_902_a\n.txt", "ohdi_13_903_a.txt", "stray_99_904_a\n.txt"});
  const Outcome outcome = fill("canvas", canvas_export("", "", ""), "--column Snake");
  EXPECT_EQ(filled(), canvas_upload("20.00", "15.00", ""));
  EXPECT_THAT(outcome.err, AllOf(HasSubstr("to the others: lab1_11_901_a.txt and Lee, Ann (11)\n"),
                                 HasSubstr("their score: ohdi_13_903_a.txt and Ng, Cy (13)\n"),
                                 HasSubstr("no student: stray_99_904_a\\x0A.txt\n")));
}

TEST_F(Course, ACanvasGroupThatHandedInUnderTwoIdsGetsNeitherScore) {
  grade({"owls_11_901_a.txt", "owls_12_902_a.txt", "ngcy_13_903_a.txt", "anon_14_904_a.txt"});
  const Outcome outcome = fill("canvas", canvas_export("", "", ""), "--column Snake");
  EXPECT_EQ(filled(), canvas_upload("", "", "10.00"));
  EXPECT_THAT(outcome.err, AllOf(HasSubstr("several hand-ins"), HasSubstr("no student: anon_14")));
}

TEST_F(Course, AMoodleGroupNamedAfterAStudentDoesNotPassForHer) {
  grade(
      {"Ann Lee and friends_11_assignsubmission_file/a.txt", "Blue_7_assignsubmission_file/a.txt"});
  fill("moodle",
       "Identifier,Full name,Group,Grade,Maximum Grade\n"
       "Participant 11,Ann Lee,Red,,4\nParticipant 12,Bo Kim,Blue,,4\n");
  EXPECT_THAT(filled(), AllOf(HasSubstr("Ann Lee,Red,,4"), HasSubstr("Bo Kim,Blue,3.00,4")));
}

TEST_F(Course, CanvasGetsCommasForTabsAndNoCustomColumn) {
  grade_canvas();
  const Outcome outcome =
      fill("canvas",
           "LastName\tFirstName\tID\tNotes\tSection\tA (1)\nPoints Possible\t\t\t\t\t10\n"
           "Lee\tAnn\t11\tshy\tx, y\t\n");
  EXPECT_EQ(
      filled(),
      "LastName,FirstName,ID,Section,A (1)\nPoints Possible,,,,10\nLee,Ann,11,\"x, y\",10.00\n");
  EXPECT_THAT(outcome.err, Not(HasSubstr("groups")));
}

/// When fill() says that its roster was downloaded: a billion seconds after 1970.
constexpr std::string_view kDownloadTime = "2001-09-09T01:46:40+00:00";

TEST_F(Course, MoodleIsReadInAnyLanguageAndWithDecimalCommas) {
  grade_moodle();
  const std::string worksheet =
      "\uFEFFID|\"Vollständiger Name\"|Status|Bewertung|Bestwertung|Abgabe|Bewertet|Feedback\r\n"
      "\"Teilnehmer/in11\"|\"Ann Lee\"|Abgegeben||\"10,00\"|1. März 2001|-|\r\n"
      "\"Teilnehmer/in12\"|Bo_Kim|Abgegeben||\"10,00\"|1. März 2001|2. März 2001|gut";
  const std::string upload = fmt::format(
      "ID|Vollständiger Name|Status|Bewertung|Bestwertung|Abgabe|Bewertet\n"
      "Teilnehmer/in11|Ann Lee|Abgegeben|'10,00'|'10,00'|1. März 2001|{0}\n"
      "Teilnehmer/in12|Bo_Kim|Abgegeben|'7,50'|'10,00'|1. März 2001|{0}\n",
      kDownloadTime);
  for (const auto& [read, written, quote] :
       {std::tuple{",", ",", "\""}, {";", ";", ""}, {"\t", ",", "\""}}) {
    const Outcome outcome = fill("moodle", with_each_replaced(worksheet, "|", read));
    EXPECT_EQ(filled(), with_each_replaced(with_each_replaced(upload, "|", written), "'", quote))
        << outcome;
  }
}

TEST_F(Course, MoodleMayReplaceANewerMarkOnlyWhenAsked) {
  grade_moodle();
  const std::string headings = "Identifier,Full name,Grade,Maximum Grade,Last modified (grade)";
  const std::string worksheet = headings +
                                ",Feedback comments\n"
                                "Participant 11,Ann Lee,,10,-,old\n"
                                "Participant 12,Bo Kim,3,10,2 March 2001,old\n"
                                "Participant 13,Cy Ng,,10,-,old\n";
  fill("moodle", worksheet);
  EXPECT_EQ(filled(),
            fmt::format("{}\nParticipant 11,Ann Lee,10.00,10,{}\nParticipant 13,Cy Ng,,10,-\n",
                        headings, kDownloadTime));
  fill("moodle", worksheet, "--replace-scores");
  EXPECT_THAT(filled(), ::testing::ContainsRegex("Bo Kim,7.50,10,20[2-9][0-9]-[-0-9T:]+\\+00:00"));
}

TEST_F(Course, AMoodleGroupsScoreGoesToItsMembersAndNotToItsId) {
  grade({"Team A_7_assignsubmission_file/a.txt", "Ramp;D 2_8_assignsubmission_file/a.txt",
         "Default group_assignsubmission_file/a.txt", "AB_9_assignsubmission_file/a.txt"});
  for (const std::string heading : {"Group", "Gruppe"}) {
    const auto worksheet = [&](const char* team_a, const char* r_and_d, const char* ungrouped) {
      return fmt::format(
          "Identifier,Full name,Status,{0},Grade,Maximum Grade\n"
          "Participant 7,Ann,x,R&D_2,{2},10\nParticipant 8,Bo,x,Team A,{1},10\n"
          "Participant 9,Cy,x,Team A,{1},10\nParticipant 10,Di,x,Default group,{3},10\n"
          "Participant 11,Ed,x,Team B,,10\nParticipant 12,Flo,x,A/B,,10\nParticipant "
          "13,Gus,x,A:B,,10\n",
          heading, team_a, r_and_d, ungrouped);
    };
    const Outcome outcome = fill("moodle", worksheet("", "", ""));
    EXPECT_EQ(filled(), worksheet("10.00", "7.50", "5.00"));
    EXPECT_THAT(outcome.err, HasSubstr("fits several groups, so nobody gets their score: AB_9_"));
  }
}

TEST_F(Course, AnIdProvesNothingWhereTheNameDisagrees) {
  grade({"Student A_7_assignsubmission_file/a.txt", "Team 1-Bo ONeil_8_assignsubmission_file/a.txt",
         "Participant_9_assignsubmission_file/a.txt", "10.txt"});
  const auto worksheet = [](const char* bo, const char* cy, const char* di) {
    return fmt::format(
        "Identifier,Full name,Grade,Maximum Grade\nParticipant 7,Student E,,10\n"
        "Participant 8,Bo O'Neil,{},10\nParticipant 9,Cy,{},10\nParticipant 10,Di,{},10\n",
        bo, cy, di);
  };
  EXPECT_THAT(fill("moodle", worksheet("", "", "")).err,
              HasSubstr("another name, so nobody gets their score: Student "
                        "A_7_assignsubmission_file and Student E (7)"));
  EXPECT_EQ(filled(), worksheet("7.50", "5.00", "10.00"));
  const Outcome outcome = fill("canvas", "Student,ID,Section,A (1)\nAnn,7,x,\n", "--points 5");
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_THAT(outcome.err, HasSubstr("another name"));
}

TEST_F(Course, ARosterThatCannotBeFilledIsRefusedWithItsCause) {
  grade_canvas();
  for (const auto& [format, roster, cause] :
       {std::tuple<std::string, std::string, std::string>{
            "canvas", canvas_export("", "", ""), "give --column one of 'Quiz (7)', 'Snake (8)'"},
        {"canvas", "Student,ID,Section,A (1)\nAnn,11,x\n", "roster.csv:2: found 3 cells"},
        {"canvas", "Student,ID,Section,A (1)\n\n\"Ann,11,x,\n", "roster.csv:3: found a stray"},
        {"canvas", "Student,ID,Section,A (1)\nAnn,11,x,\n", "give --points"},
        {"canvas", "Student,ID,Section,A (1)\nPoints Possible,,,\"1,000\"\nAnn,11,x,\n",
         "found '1,000'"},
        {"canvas", "Student,ID,Section,A (1)\nPoints Possible,,,inf\nAnn,11,x,\n", "found 'inf'"},
        {"canvas", "Student,ID,Section,A (1)\nPoints Possible,,,1e308\nAnn,11,x,\n",
         "found '1e308'"},
        {"canvas", std::string(kMiB, ','),
         "roster.csv:1: found more than the limit of 16,384 columns"},
        {"canvas", "Student,ID,Section,A (1)\nPoints Possible,,,9\nAnn,X11,x,\n", "such as 'X11'"},
        {"canvas", "Identifier,Grade\nParticipant 11,\n", "no column 'ID'"},
        {"moodle", canvas_export("", "", ""), "expected an identifier"},
        {"moodle", "Identifier,Grade,Scale\nParticipant 11,,good\n", "graded in points"},
        {"moodle", "Identifier,Grade,Maximum Grade\nParticipant 5,,10\n", "no id in the column"},
        {"moodle", "", "found no students"}}) {
    const Outcome outcome = fill(format, roster);
    EXPECT_EQ(outcome.exit_code, 2);
    EXPECT_THAT(outcome.err, HasSubstr(cause));
    EXPECT_FALSE(fs::exists(here / "out.csv"));
  }
}

TEST_F(Course, OnlyAColumnOfScoresIsFilledAndWithTheFilesOwnMark) {
  grade_canvas();
  const std::string force = "--points 5 --replace-scores --column ";
  EXPECT_EQ(fill("canvas", canvas_export("", "", ""), force + "'SIS Login ID'").exit_code, 2);
  EXPECT_EQ(fill("moodle", "Identifier,Grade,Maximum Grade\nParticipant 11,,5\n",
                 force + "'Maximum Grade'")
                .exit_code,
            2);
  fill("canvas", "Student;ID;Section;A (1)\nPoints Possible;;;10\nBo;12;x;\n");
  EXPECT_THAT(filled(), ::testing::EndsWith(";x;7,50\n"));
  EXPECT_EQ(report("--format csv --out r.json --force").exit_code, 2);
}

TEST_F(Course, OnlyNewAndChangedWorkIsLate) {
  grade_moodle();
  put(here / "class/Cy_13_assignsubmission_file/a.txt", "1 1 1 1");
  put(here / "class/Bo_Kim_12_assignsubmission_file/a.txt", "0 0 0 0");
  const Outcome outcome =
      here.shell("\"$0\" grade data --outputs class --report r.json --resume --late");
  EXPECT_THAT(outcome.err, HasSubstr("passes 0 cases now, and replaces a row that passed 3"));
  const json::value graded = here.read_json("r.json");
  for (const json::value& row : graded.at("submissions").as_array())
    EXPECT_EQ(row.as_object().contains("late"), row.at("student_id") != "11");
}

TEST_F(Course, LateMarksAndRowsOutlastAForgottenOption) {
  grade_moodle();
  put(here / "late/Cy_13_assignsubmission_file/a.txt", "1 1 1 1");
  const auto late_ids = [&](const std::string& options) {
    EXPECT_EQ(here.shell("\"$0\" grade data --report r.json --outputs " + options).exit_code, 0);
    const json::value graded = here.read_json("r.json");
    std::string ids;
    for (const json::value& row : graded.at("submissions").as_array())
      ids += row.as_object().contains("late") ? row.at("student_id").as_string().c_str() : "-";
    return ids;
  };
  EXPECT_EQ(late_ids("late --late"), "--13");
  EXPECT_EQ(late_ids("class late"), "--13");
  EXPECT_EQ(late_ids("class late --force"), "---");

  const Outcome mistyped =
      here.shell("\"$0\" grade data --outputs class --report typo.json --resume --late");
  EXPECT_EQ(mistyped.exit_code, 2);
  EXPECT_THAT(mistyped.err, HasSubstr("needs the earlier report"));
}

TEST_F(Course, AMendedIndentIsLateAndAnOlderKindOfFingerprintIsNot) {
  put(here / "class/kept.py", "for x in [1]:\n    pass\nprint(x)\n");
  put(here / "class/mended.py", "for x in [0, 1]:\n    pass\n    print(x)\n");
  const std::string call =
      "\"$0\" grade data --programs class --time-limit 5 --no-sandbox --report r.json";
  ASSERT_EQ(here.shell(call).exit_code, 0);
  json::value graded = here.read_json("r.json");
  graded.at("submissions").at(0).at("code_checksum") =
      "7001b77c83f7e5d8";  // As the first release wrote it.
  put(here / "r.json", pretty_json(graded));
  put(here / "class/mended.py", "for x in [0, 1]:\n    pass\nprint(x)\n");
  const Outcome outcome = here.shell(call + " --resume --late");
  ASSERT_EQ(outcome.exit_code, 0) << outcome;
  graded = here.read_json("r.json");
  for (const json::value& row : graded.at("submissions").as_array())
    EXPECT_EQ(row.as_object().contains("late"), row.at("name") == "mended.py");
}

TEST_F(Course, NamesInALegacyEncodingAreReadAsTheTeacherSays) {
  put(here / "class/\x8E\x52\x93\x63.txt", "1 1 1 1");
  const std::string call = "\"$0\" grade data --outputs class --report r.json";
  EXPECT_THAT(here.shell(call).err, HasSubstr("encoding is ambiguous"));
  const Outcome named = here.shell(call + " --encoding cp932");
  EXPECT_THAT(named.out, HasSubstr("山田.txt"));
  EXPECT_THAT(named.err, Not(HasSubstr("ambiguous")));
  EXPECT_EQ(here.shell(call + " --encoding klingon").exit_code, 2);
}

TEST_F(Course, ASourceThatMayHaveBeenMisreadSaysSoWhenItDoesNotBuild) {
  // In Shift JIS, the second byte of this character is that of a backslash.
  put(here / "class/a.c", "int main() { return *\"\x95\x5C\" * 0; }\n");
  const std::string call =
      "\"$0\" grade data --programs class --time-limit 5 --no-sandbox --report r.json";
  const auto row = [&](const std::string& options) {
    here.shell(call + options);
    return json::value(here.read_json("r.json").at("submissions").at(0));
  };
  EXPECT_THAT(row("").at("message").as_string().c_str(), HasSubstr("--encoding"));
  EXPECT_EQ(row(" --encoding cp932").at("verdict"), "WA");
}

TEST(Samples, AreKnownByNameOnlyOutsideAGroup) {
  for (const char* name :
       {"sample2", "003-sample-1", "samples/a", "data/sample/x/1", "test/sample-1"})
    EXPECT_TRUE(is_sample_name(name)) << name;
  for (const char* name : {"hidden/sample-large", "data/secret/samples/1", "resample1", "sampler",
                           "07-sample-size-max"})
    EXPECT_FALSE(is_sample_name(name)) << name;
}

TEST_F(Course, ScoresMeanTheSameInEveryFormat) {
  grade_canvas();
  for (const auto& [rule, bo, cy] :
       {std::tuple{"cases", 6, 2}, {"groups", 4, 0}, {"all-or-nothing", 0, 0}}) {
    const std::string options = fmt::format(" --scoring {} --points 8 --late-penalty 50", rule);
    fill("canvas", canvas_export("", "", ""), "--column Snake" + options);
    EXPECT_EQ(filled(), canvas_upload("8.00", fmt::format("{}.00", bo), fmt::format("{}.00", cy)));
    for (const char* format : {"csv", "html", "feedback", "gradescope"})
      EXPECT_EQ(report(fmt::format("--format {0} --out {0}{1}", format, options)).exit_code, 0);
    for (const auto& [name, id, points] :
         {std::tuple<std::string, int, int>{"kimbo_12_902_a.txt", 12, bo},
          {"ngcy_LATE_13_903_a.txt", 13, cy}}) {
      EXPECT_THAT(contents(here / "csv"), HasSubstr(fmt::format("\"{}\",{},", id, points)));
      EXPECT_EQ(
          here.read_json("gradescope/" + name + "/results.json").at("score").to_number<double>(),
          points);
      EXPECT_THAT(contents(here / "html"), HasSubstr(fmt::format("\"points\":{}E0", points)));
      EXPECT_THAT(contents(here / "feedback" / (name + ".html")),
                  HasSubstr(fmt::format("<dd>{} of 8", points)));
    }
  }
}

TEST_F(Course, GradescopeGivesNoScoreAwayBeforeItsTime) {
  grade_canvas();
  report("--format gradescope --out results --visibility after_due_date");
  const json::value results = here.read_json("results/kimbo_12_902_a.txt/results.json");
  EXPECT_EQ(results.at("output"), "");
  for (const json::value& test : results.at("tests").as_array())
    EXPECT_EQ(test.at("visibility"), "after_due_date");
}

TEST_F(Course, FeedbackIsNamedForMoodleAndHoldsNoOtherStudent) {
  grade_moodle();
  report("--format feedback --out pages");
  EXPECT_THAT(files_below(here / "pages"),
              ::testing::ElementsAre("Ann Lee_11_assignsubmission_file_feedback.html",
                                     "Bo Kim_12_assignsubmission_file_feedback.html"));
  EXPECT_THAT(contents(here / "pages/Bo Kim_12_assignsubmission_file_feedback.html"),
              Not(HasSubstr("Ann Lee")));
  // Its own zip reads back as the two students' hand-ins.
  report("--format feedback --out pages.zip");
  EXPECT_THAT(here.shell("\"$0\" grade data --outputs pages.zip").out, HasSubstr("2 submissions"));
}

TEST_F(Course, ResultsStayInsideTheirFolderAndApart) {
  grade_moodle();
  json::value graded = here.read_json("r.json");
  for (json::value& row : graded.at("submissions").as_array()) row.at("name") = "../up";
  put(here / "r.json", pretty_json(graded));
  report("--format gradescope --out results");
  EXPECT_THAT(files_below(here / "results"),
              ::testing::UnorderedElementsAre("_.._up/results.json", "_.._up-2/results.json"));
}

TEST_F(Course, AHandoutHasInputsAloneAndItsOutputsGradeRightly) {
  const Outcome outcome = here.shell(R"(set -e
      "$0" suite snake --seed 8675309 --out tests
      "$0" export tests --format handout --out handout
      mkdir -p class/ann
      for input in handout/*.in; do "$0" solve snake $input >class/ann/$(basename $input .in).out; done
      "$0" grade tests --outputs class --report r.json)");
  EXPECT_THAT(outcome.out, HasSubstr("64/64")) << outcome;
  for (const std::string& file : files_below(here / "handout")) {
    EXPECT_THAT(file, ::testing::MatchesRegex("[0-9]+-case\\.in|gridjudge-export\\.txt"));
    EXPECT_THAT(contents(here / "handout" / file), Not(HasSubstr("8675309")));
  }
  report("--format html --out page.html");
  here.shell("\"$0\" export tests --format oj --out oj");
  for (const char* passed_around : {"page.html", "oj/manifest.json"})
    EXPECT_THAT(contents(here / passed_around), Not(HasSubstr("8675309")));
}

TEST_F(Course, ProgramsThatDifferOnlyInCommentsAndSpacingAreFlagged) {
  put(here / "class/a.py", "print(1)\n");
  put(here / "class/b.py", "# mine\n\nprint( 1 )  # really\r\n");
  put(here / "class/c.py", "print('1')\n");
  const Outcome outcome =
      here.shell("\"$0\" grade data --programs class --time-limit 5 --no-sandbox --report r.json");
  EXPECT_THAT(outcome.err, HasSubstr("but for comments and spacing: a.py, b.py\n"));
  report("--format csv --out out.csv");
  EXPECT_THAT(filled(), AllOf(HasSubstr(",4,\"b.py\"\r\n"), HasSubstr(",4,\"\"\r\n")));
}

TEST_F(Course, LandlockGradesEveryUsualLanguageAndKeepsTheAnswersOutOfReach) {
  SKIP_UNLESS_CONFINED_BY(Confinement::landlock);
  fs::permissions(here.path(), fs::perms::all);
  put(here / "class/a.cpp", "#include <iostream>\nint main() { std::cout << 1; }");
  put(here / "class/A.java",
      "class A { public static void main(String[] a) { System.out.println(1); } }");
  put(here / "class/a.js", "console.log(1)");
  put(here / "class/a.py", "print(1)");
  put(here / "class/b.c", fmt::format("#include \"{}\"\n", (here / "class/a.cpp").string()));
  put(here / "class/b.py",
      fmt::format("print(open('{}').read())", (here / "data/small/1.ans").string()));
  const Outcome outcome = here.shell(
      "PATH=/usr/bin:/bin \"$0\" grade data --programs class --time-limit 5 --sandbox landlock "
      "--cache cache --report r.json");
  EXPECT_THAT(outcome.out, HasSubstr("4 AC, 1 RE, 1 CE")) << outcome;
  EXPECT_THAT(outcome.out, HasSubstr("Permission denied"));
  EXPECT_EQ(here.read_json("r.json").at_pointer("/job/confinement"), "landlock");
}

TEST_F(Course, ABundleRunsAndWritesAWholeAutograder) {
#ifdef __SANITIZE_ADDRESS__
  GTEST_SKIP() << "it would pack the sanitizers' libraries, which takes long and shows nothing";
#endif
  const Outcome outcome = here.shell(R"(set -e
      "$0" bundle --out 'a bundle'
      ln -s 'a bundle/gridjudge' link
      ./link export data --format gradescope --time-limit 2 --scoring groups --out auto.zip
      python3 -m zipfile -e auto.zip auto
      chmod +x auto/gridjudge/gridjudge auto/gridjudge/lib/gridjudge-loader
      auto/gridjudge/gridjudge --version
      cat auto/options.sh)");
  EXPECT_THAT(outcome.out, HasSubstr("grade_options=('--time-limit' '2')\n"
                                     "report_options=('--scoring' 'groups')\n"))
      << outcome;
  EXPECT_THAT(files_below(here / "auto"),
              ::testing::IsSupersetOf({"setup.sh", "run_autograder", "tests/small/2.ans",
                                       "gridjudge/lib/libarchive.so.13"}));
  EXPECT_THAT(here.shell("\"$0\" export data --format gradescope --out b.zip").err,
              HasSubstr("--time-limit"));
  EXPECT_THAT(here.gridjudge({"export", source_path("datasets/suites/3190"), "--format",
                              "gradescope", "--out", "public.zip"})
                  .err,
              HasSubstr("have the seed 1"));
}

}  // namespace
}  // namespace gridjudge::testing
