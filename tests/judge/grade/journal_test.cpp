#include "judge/grade/journal.hpp"

#include <gmock/gmock.h>

#include "core/hash.hpp"
#include "core/text/characters.hpp"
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
  EXPECT_EQ(Journal(put(path, with_each_replaced(whole, "뱀", "말")), true).find(1), std::nullopt);
  EXPECT_EQ(Journal(put(path, whole), false).find(1), std::nullopt);
}

TEST(Journals, GiveBackEveryFieldExactly) {
  const ScratchFolder folder;
  const auto fields = [](const CaseResult& r) {
    return std::tuple(r.verdict, r.mismatch, r.usage.cpu_us, r.usage.wall_us, r.usage.memory_kib,
                      r.usage.warm, r.actual, r.message, r.hint, r.expected, r.line,
                      r.judge_message, r.team_message, r.score, r.output);
  };
  const CaseResult full{Verdict::wa, Mismatch::spacing, {1, 2, 3, 1}, "a", "b", "c", "d", 4, "e",
                        "f",         100.0 / 7,         "g"};
  for (const CaseResult& result : {full, CaseResult{.score = 0.0}, CaseResult{Verdict::ac}}) {
    Journal(folder / "journal", false).record(1, result);
    EXPECT_EQ(fields(Journal(folder / "journal", true).find(1).value()), fields(result));
  }
}

TEST(Journals, PassOverARecordOfAnotherForm) {
  const ScratchFolder folder;
  const std::string record = R"(["0000000000000001",0,0])";
  put(folder / "journal",
      fmt::format("gridjudge journal 1\n{} {}\n", to_hex(hash_bytes(record)), record));
  EXPECT_EQ(Journal(folder / "journal", true).find(1), std::nullopt);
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
