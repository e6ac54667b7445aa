#include "judge/grade/journal.hpp"

#include <gmock/gmock.h>

#include "support/files.hpp"

namespace gridjudge::testing {
namespace {

TEST(Journals, SurviveBeingCutAtAnyByte) {
  const ScratchFolder folder;
  const fs::path path = folder / "journal";
  Journal(path, true).record(1, {.verdict = Verdict::re, .usage = {1, 2, 3}, .message = "뱀\n"});
  const std::string whole = contents(path);
  for (std::size_t size = 0; size <= whole.size(); ++size) {
    Journal(put(path, whole.substr(0, size)), true).record(2, {.verdict = Verdict::ac});
    const Journal resumed(path, true);
    EXPECT_EQ(resumed.find(1).has_value(), size == whole.size());
    EXPECT_TRUE(resumed.find(2));
  }
  EXPECT_EQ(Journal(path, true).find(1)->message, "뱀\n");
  EXPECT_EQ(Journal(put(path, replace_all(whole, "1,2,3", "1,2,4")), true).find(1), std::nullopt);
  EXPECT_EQ(Journal(put(path, whole), false).find(1), std::nullopt);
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
