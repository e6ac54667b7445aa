#include "submissions/hand_ins.hpp"
#include "submissions/submission.hpp"

namespace gridjudge::testing {
namespace {

TEST(Submissions, AreTheEntriesOfAFolderInNaturalOrderWithoutJunk) {
  const ScratchFolder folder;
  for (const char* name : {"10.py", "2.py", "1/a.c", "1/cmake-build-debug/decoy.c", "1/.DS_Store",
                           ".DS_Store", "__MACOSX/._2.py", "Thumbs.db"}) {
    put(folder / name, "");
  }
  const auto found = find_submissions({folder.path()});
  EXPECT_THAT(names_of(found), ElementsAre("1", "2.py", "10.py"));
  EXPECT_THAT(names_of(found[0].files()), ElementsAre("a.c"));
}

TEST(Submissions, WithEqualNamesAreToldApart) {
  const ScratchFolder folder;
  const std::string first = put(folder / "a/17780.cpp", "");
  const std::string second = put(folder / "b/17780.cpp", "");
  EXPECT_THAT(names_of(find_submissions({first, folder / "b", first})),
              ElementsAre(first, second, first + " (2)"));
}

TEST(Submissions, MustExist) {
  const ScratchFolder folder;
  EXPECT_THROW(find_submissions({folder.path()}), UsageError);
  EXPECT_THROW(find_submissions({folder / "absent"}), UsageError);
  EXPECT_THROW(find_submissions({put(folder / "text.zip", "not a zip")}), UsageError);
}

TEST(Submissions, DoNotFollowLinks) {
  const ScratchFolder folder;
  create_folders(folder / "class");
  fs::create_symlink(put(folder / "answers.txt", "9"), folder / "class/link.txt");
  EXPECT_THROW(find_submissions({folder / "class"})[0].files()[0].read(kKiB), SubmissionError);
}

TEST(Zips, WhoseOnlyEntryIsAFolderStandForIt) {
  const ScratchFolder folder;
  const Entries entries = {
      {"class/", ""}, {"class/a.c", ""}, {"class/empty/", ""}, {"__MACOSX/class/._a.c", ""}};
  EXPECT_THAT(names_of(find_submissions({put_archive(folder / "class.zip", entries)})),
              ElementsAre("a.c", "empty"));
}

TEST(Submissions, InNestedWrappersAreFoundByACourseToolsNames) {
  EXPECT_THAT(
      names_of(download_of({{"hw/all/kim_11_101_a.py", ""}, {"hw/all/lee_12_102_a.py", ""}})),
      ElementsAre("kim_11_101_a.py", "lee_12_102_a.py"));
}

TEST(Zips, HoldAClassAtAnyDepthButOneStudentsFolderStaysWhole) {
  EXPECT_THAT(names_of(download_of({{"hw/class/a.py", "print(1)"}, {"hw/class/b.py", "print(1)"}})),
              ElementsAre("a.py", "b.py"));
  EXPECT_THAT(names_of(download_of(
                  {{"x/hw/class/kim/a.py", "print(1)"}, {"x/hw/class/lee/a.py", "print(2)"}})),
              ElementsAre("kim", "lee"));
  EXPECT_THAT(names_of(download_of({{"hw/class/kim.txt", "1"}, {"hw/class/lee.txt", "2"}})),
              ElementsAre("kim.txt", "lee.txt"));
  EXPECT_THAT(names_of(download_of({{"class/kim/main.py", "import add\nprint(add.f())"},
                                    {"class/kim/add.py", "def f(): return 1"},
                                    {"class/kim/in1.txt", ""},
                                    {"class/kim/in2.txt", ""}})),
              ElementsAre("kim"));
  EXPECT_THAT(names_of(download_of({{"class/kim/1.out", "1"}, {"class/kim/2.out", "2"}})),
              ElementsAre("kim"));
}

TEST(Submissions, ThatAreALoneFolderOnDiskMayBeAClass) {
  const ScratchFolder folder;
  put(folder / "class/a.py", "print(1)");
  put(folder / "class/b.py", "print(2)");
  const auto found = find_submissions({folder.path()});
  ASSERT_THAT(names_of(found), ElementsAre("class"));
  EXPECT_THAT([&] { find_program(found[0], Languages()); }, is_refused_with("different students"));
}

TEST(Submissions, OfAnswersComeDownToThePlainText) {
  const auto found = download_of({{"kim_11_101_answers.txt", "9"},
                                  {"kim_11_102_report.pdf", ""},
                                  {"kim_11_103_README.txt", ""},
                                  {"kim_11_104_solve.py", ""},
                                  {"lee/1.out", ""},
                                  {"lee/2.out", ""}});
  EXPECT_THAT(names_of(found.at(0).files()), ElementsAre("answers.txt"));
  EXPECT_THAT(names_of(found.at(1).files()), ElementsAre("1.out", "2.out"));
}

}  // namespace
}  // namespace gridjudge::testing
