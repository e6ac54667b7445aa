#include <gmock/gmock.h>

#include "core/text/characters.hpp"
#include "dataset/answer_reader.hpp"
#include "dataset/case_files.hpp"
#include "dataset/chunk_reader.hpp"
#include "package/open/open_problem.hpp"
#include "problem/case_supply.hpp"
#include "support/files.hpp"

namespace gridjudge::testing {
namespace {

/// Each case's text and answer, and each error with its place, however the chunks fall.
struct Reading {
  std::vector<std::string> facts;
  std::uint64_t lines = 0;

  void add(std::string_view text, SolvedText solved) {
    auto error = solved.errors.begin();
    for (std::size_t i = 0; i < solved.cases.size(); ++i) {
      facts.push_back(fmt::format("{}={}", solved.text_of(i, text), solved.cases[i].answer));
      if (solved.cases[i].valid) continue;
      error->line += lines;
      facts.push_back((error++)->render("f"));
    }
    lines += solved.lines;
  }
};

TEST(ChunkReader, ChunksOfAnySizeReadLikeTheWholeText) {
  const ScratchFolder folder;
  for (const Problem& problem : native_problems()) {
    const std::string clean = CaseSupply(problem, 1).mixed(0, 30);
    std::string damaged = clean;
    for (std::size_t place = 500; place < damaged.size(); place += 1500) damaged[place] = 'x';
    const std::string windows = with_each_replaced(damaged, "\n", "\r\n\r\n");
    for (const std::string& bytes :
         {clean, damaged, windows, as_utf16(windows), with_each_replaced(clean, "\n", "\r")}) {
      const std::string text = decode_text(bytes);
      Reading whole;
      whole.add(text, problem.batch_solver().solve(text, {}));
      ASSERT_GE(whole.facts.size(), 19);
      for (const std::size_t chunk_bytes : {7, 64, 333, 5000}) {
        ChunkReader reader(File::open(put(folder / "in", bytes)), problem.batch_solver(), {},
                           chunk_bytes);
        Reading chunked;
        for (Chunk chunk; reader.claim(chunk);) {
          reader.load(chunk);
          chunked.add(chunk.text, chunk.solve(problem.batch_solver(), {}));
        }
        EXPECT_EQ(chunked.facts, whole.facts) << problem.id << " in chunks of " << chunk_bytes;
      }
    }
  }
}

TEST(ChunkReader, ReadsAcrossTheWindowsOfALongFile) {
  const ScratchFolder folder;
  const Problem& problem = native_problems()[0];
  const std::string some = CaseSupply(problem, 1).mixed(0, 100);
  std::string text;
  while (text.size() < 10 * kMiB) text += some;
  ChunkReader reader(File::open(put(folder / "in", text)), problem.batch_solver());
  std::string joined;
  for (Chunk chunk; reader.claim(chunk); joined += chunk.text) reader.load(chunk);
  EXPECT_TRUE(joined == text);
  EXPECT_NO_THROW(reader.require_unchanged());
}

TEST(ChunkReader, AFileThatShrinksMeanwhileIsAnErrorAndNoSignal) {
  const ScratchFolder folder;
  const Problem& problem = native_problems()[0];
  const std::string text = CaseSupply(problem, 1).mixed(0, 300);
  for (const bool grows_back : {false, true}) {
    ChunkReader reader(File::open(put(folder / "in", text)), problem.batch_solver());
    Chunk chunk;
    ASSERT_TRUE(reader.claim(chunk));
    fs::resize_file(folder / "in", 100);
    reader.load(chunk);
    chunk.solve(problem.batch_solver(), {});
    if (grows_back) fs::resize_file(folder / "in", text.size());
    EXPECT_THAT([&] { reader.require_unchanged(); },
                ::testing::ThrowsMessage<UsageError>(::testing::HasSubstr("in: it got shorter")));
  }
}

TEST(AnswerReader, CountsOnlyLinesThatHoldSomething) {
  const ScratchFolder folder;
  std::string text = "\uFEFF\r\n-1\r\n \r\nx y\r";
  for (int i = 0; i < 50'000; ++i) text += "12\r\n";
  AnswerReader reader(put(folder / "answers", text + "7"));
  StoredAnswers answers;
  reader.read(2, answers);
  EXPECT_EQ(answers[0], "\uFEFF\r\n-1\r\n");
  EXPECT_EQ(answers[1], " \r\nx y\r");
  EXPECT_EQ(reader.count_rest(), 50'001);
}

TEST(CaseFiles, ComeInNaturalOrderWithoutJunk) {
  const ScratchFolder folder;
  for (const char* name :
       {"10.in", "2.in", "2.out", "b/1.in", "._2.in", "__MACOSX/3.in", "a.txt"}) {
    put(folder / name, "");
  }
  std::vector<std::string> names;
  for (const CaseFiles& files : list_case_files(folder.path()).cases) names.push_back(files.name);
  EXPECT_THAT(names, ::testing::ElementsAre("2", "10", "b/1"));
}

}  // namespace
}  // namespace gridjudge::testing
