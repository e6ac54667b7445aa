#include "submissions/downloads/students.hpp"

#include <fmt/ranges.h>

#include "submissions/hand_ins.hpp"

namespace gridjudge::testing {
namespace {

/// Each row as "NAME|STUDENT|ID|FILES", with "|late" if it is.
std::vector<std::string> rows_of(const Entries& entries) {
  std::vector<std::string> rows;
  for (const Submission& row : download_of(entries)) {
    auto files = row.contents([](std::string_view) { return true; });
    std::erase_if(files, [](const SubmittedFile& file) { return file.is_skipped; });
    rows.push_back(fmt::format("{}|{}|{}|{}{}", row.name, row.student, row.student_id,
                               fmt::join(names_of(files), " "), row.late ? "|late" : ""));
  }
  return rows;
}

Entries empty_files(std::initializer_list<const char*> names) {
  Entries entries;
  for (const char* name : names) entries.emplace_back(name, "");
  return entries;
}

TEST(Students, FromCanvas) {
  EXPECT_THAT(
      rows_of(
          empty_files({"kim_11_101_3190_a.py", "kim_11_102_b.pdf", "kim_12_103_a.py",
                       "de_la_o_LATE_13_104_a-1.c", "lee_14_text.html", "LATE_anon_aB3x9_105_a.py",
                       "LATE_anon_aB3x9_106_b.py", "team_12_15_107_a.py", "team_12_15_108_b.py"})),
      ::testing::UnorderedElementsAre(
          "kim_11|kim|11|3190_a.py b.pdf", "kim_12_103_a.py|kim|12|a.py",
          "de_la_o_LATE_13_104_a-1.c|de_la_o|13|a-1.c|late", "lee_14_text.html|lee|14|text.html",
          "anon_aB3x9|anon_aB3x9|aB3x9|a.py b.py|late", "team_12_15|team_12|15|a.py b.py"));
  EXPECT_THAT(rows_of({{"kim_11_101_work.zip", packed("a.zip", {{"src/a.c", ""}})},
                       {"kim_11_102_b.pdf", ""}}),
              ElementsAre("kim_11|kim|11|b.pdf src/a.c"));
}

TEST(Students, MayBeACanvasGroupThatIsNamedLikeATask) {
  EXPECT_THAT(rows_of(empty_files({"lab1_11_901_a.py"})),
              ElementsAre("lab1_11_901_a.py|lab1|11|a.py"));
  EXPECT_THAT(rows_of(empty_files({"lab1_11_901_a.py", "lab1_11_902_b.py", "lab2_12_903_a.py"})),
              ElementsAre("lab1_11|lab1|11|a.py b.py", "lab2_12_903_a.py|lab2|12|a.py"));
}

TEST(Students, KeepTheirIdWhateverTheirFileIsCalled) {
  for (const char* name : {"kim_11_901_a\nb.py", "Kim_11_assignsubmission_file_a\r\nb.py",
                           "HW_11_attempt_2026-03-01-10-00-00_a\nb.py"})
    EXPECT_EQ(download_of({{name, ""}}).at(0).student_id, "11") << name;
}

TEST(Students, KeepTheirDocumentsHoweverSmallTheNumbers) {
  EXPECT_THAT(rows_of(empty_files({"kim_1_1_a.py", "kim_1_2_report.pdf"})),
              ElementsAre("kim_1|kim|1|a.py report.pdf"));
}

TEST(Students, AreNotMergedForNamesThatOnlyResembleATools) {
  for (const Entries& entries :
       {empty_files({"boj_3190_2_final.py", "boj_3190_3_kim.py"}),
        empty_files({"hw_1_2_a.py", "hw_1_2_b.py"}),
        empty_files({"snake_3190_1_kim.py", "snake_3190_2_lee.py"}),
        empty_files({"cs_2026_03_kim.py", "cs_2026_04_lee.py"}),
        empty_files({"lab3_2026_1001_kim.py", "lab3_2026_1002_lee.py"}),
        empty_files({"a_3190_11_x.py", "a_3190_12_y.py", "b_3190_13_z.py"}),
        empty_files({"a_b_c_2026-03-02-10-00-00_kim.py", "a_b_c_2026-03-03-10-00-00_lee.py"})}) {
    const auto found = download_of(entries);
    EXPECT_EQ(found.size(), entries.size()) << entries[0].first;
    EXPECT_EQ(found[0].student_id, "") << entries[0].first;
  }
}

TEST(Students, FromMoodle) {
  EXPECT_THAT(
      rows_of(empty_files(
          {". Kim_7_assignsubmission_file_/a.c", "A B_8_assignsubmission_file/src/a.c",
           "A B_8_assignsubmission_onlinetext/onlinetext.html", "A B_9_assignsubmission_file_a_b.c",
           "A B_9_assignsubmission_file_a.h", "Default group_assignsubmission_file/a.c"})),
      ElementsAre(". Kim_7_assignsubmission_file_|. Kim|7|a.c",
                  "A B_8|A B|8|onlinetext.html src/a.c", "A B_9|A B|9|a.h a_b.c",
                  "Default group_assignsubmission_file|Default group||a.c"));
  EXPECT_THAT(
      rows_of(empty_files({"A_8_assignsubmission_file/a.c", "A_8_assignsubmission_file/a.h"})),
      ElementsAre("A_8_assignsubmission_file|A|8|a.c a.h"));
}

TEST(Students, InAFolderOnDiskAreJoinedToo) {
  const ScratchFolder folder;
  put(folder / "A_8_assignsubmission_file/a.py", "print(1)");
  put(folder / "A_8_assignsubmission_onlinetext/onlinetext.html", "");
  const auto found = find_submissions({folder.path()});
  ASSERT_EQ(found.size(), 1);
  EXPECT_THAT(find_program(found[0], Languages()).left_out, ElementsAre("onlinetext.html"));
}

TEST(Students, FromBlackboardHaveTheirLastAttemptWithFiles) {
  EXPECT_THAT(rows_of({{"HW_1_j_kim_attempt_2026-03-01-10-00-00_old.py", ""},
                       {"HW_1_j_kim_attempt_2026-03-02-09-00-00_new.py", ""},
                       {"HW_1_j_kim_attempt_2026-03-03-08-00-00.txt", "Name: J Kim (j_kim)\r\n"},
                       {"HW_1_lee_poging_2026-03-01-10-00-00.txt", ""},
                       {"HW_1_lee_poging_2026-03-01-10-00-00_a.txt", ""}}),
              ElementsAre("HW_1_j_kim|J Kim|j_kim|new.py", "HW_1_lee|lee|lee|a.txt"));
}

TEST(Students, FromGradescopeAreThoseOfItsMetadata) {
  const std::string metadata = R"(---
submission_1:
  :submitters:
  - :name: 'O''Neil'
    :sid: '007'
  - :sid: 8
    :name: Kim
  :history:
  - :submitters:
    - :name: Earlier
submission_9:
  :submitters:
  - :name: Absent
)";
  EXPECT_THAT(rows_of({{"export/submission_1/a.c", ""},
                       {"export/submission_2/a.c", ""},
                       {"export/submission_metadata.yml", metadata}}),
              ElementsAre("submission_1|O'Neil, Kim|007, 8|a.c", "submission_2|||a.c"));
}

}  // namespace
}  // namespace gridjudge::testing
