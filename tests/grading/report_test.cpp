#include <gmock/gmock.h>

#include "grading/journal.hpp"
#include "report/envelope.hpp"
#include "report/grade_report.hpp"
#include "report/grade_table.hpp"
#include "report/grade_verdicts.hpp"
#include "support/files.hpp"

namespace gridjudge::testing {
namespace {

TEST(VerdictRuns, AreWrittenAndReadBack) {
  using enum Verdict;
  const std::vector verdicts = {ac, ac, wa, tle, mle, ole, re, not_run, not_run, not_run};
  EXPECT_EQ(encode_verdicts(verdicts), "2AWTMOR3-");
  EXPECT_EQ(decode_verdicts("2AWTMOR3-", 10), verdicts);
  for (const char* bad : {"A", "3A", "2", "2X", "99999999999999999999A"}) {
    EXPECT_EQ(decode_verdicts(bad, 2), std::nullopt) << bad;
  }
}

TEST(GradeReport, OfVersion1ReadsBackUnchanged) {
  const fs::path path = source_path("tests/fixtures/v1/grade.json");
  const json::value stored = read_report(path);
  const json::object written = grade_report(grade_result_from(JsonField(stored, path)));
  for (const char* key : {"dataset", "job", "summary", "submissions", "case_names"}) {
    EXPECT_EQ(pretty_json(written.at(key)), pretty_json(stored.at(key))) << key;
  }
}

TEST(GradeTable, KeepsUsersTextOutOfTheTerminalsControl) {
  const FirstFailure failure{
      {.verdict = Verdict::wa, .mismatch = Mismatch::wrong, .actual = "\x1B[2J", .hint = "\x1B"},
      0,
      "one",
      "9"};
  const std::string table = grade_table(
      {.submissions = {
           {.name = "a\x1B", .verdict = Verdict::wa, .total = 3, .first_failure = failure}}});
  EXPECT_THAT(table, ::testing::ContainsRegex("WA +0/3 +case one: expected 9, got "));
  EXPECT_EQ(table.find('\x1B'), std::string::npos);
}

TEST(GradeTable, ShowsTheLinkersCause) {
  const std::string cause = "relocation truncated to fit: R_X86_64_PC32";
  EXPECT_EQ(failure_summary({.message = "(.text+0x1d): " + cause + "\ncollect2: error: ld"}),
            cause);
}

TEST(Journals, SurviveBeingCutAtAnyByte) {
  const ScratchFolder folder;
  const fs::path path = folder / "journal";
  Journal(path, true).record(1, {.verdict = Verdict::re, .usage = {1, 2, 3}, .message = "뱀\n"});
  const std::string whole = contents(path);
  for (std::size_t size = 0; size <= whole.size(); ++size) {
    Journal(put(path, whole.substr(0, size)), true).record(2, {.verdict = Verdict::ac});
    const Journal resumed(path, true);
    EXPECT_EQ(resumed.find(1) != nullptr, size == whole.size());
    EXPECT_NE(resumed.find(2), nullptr);
  }
  EXPECT_EQ(Journal(path, true).find(1)->message, "뱀\n");
  EXPECT_EQ(Journal(put(path, replace_all(whole, "1,2,3", "1,2,4")), true).find(1), nullptr);
  EXPECT_EQ(Journal(put(path, whole), false).find(1), nullptr);
}

TEST(Journals, AreNeitherSharedNorWrittenOverOtherFiles) {
  const ScratchFolder folder;
  const Journal first(folder / "journal", false);
  EXPECT_THROW(Journal(folder / "journal", true), UsageError);
  EXPECT_THROW(Journal(put(folder / "diary", "Dear diary"), false), UsageError);
  EXPECT_EQ(contents(folder / "diary"), "Dear diary");
}

}  // namespace
}  // namespace gridjudge::testing
