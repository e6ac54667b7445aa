#include "batch/run.hpp"

#include <gmock/gmock.h>

#include "batch/generate.hpp"
#include "core/system/threads.hpp"
#include "package/open/open_problem.hpp"
#include "support/files.hpp"

namespace gridjudge::testing {
namespace {

using ::testing::HasSubstr;

/// Snakes that run straight into the wall, which on a board of N they hit in second N.
class Batch : public ::testing::TestWithParam<Layout> {
 protected:
  void store(const std::vector<std::pair<int, int>>& sizes_and_answers) const {
    std::string inputs;
    std::string answers;
    for (int number = 0; const auto& [size, answer] : sizes_and_answers) {
      const std::string input = fmt::format("{}\n0\n1\n9999 D\n", size);
      inputs += input;
      answers += fmt::format("{}\n", answer);
      if (GetParam() == Layout::packed) continue;
      put(folder / fmt::format("{}.in", ++number), input);
      put(folder / fmt::format("{}.ans", number), std::to_string(answer));
    }
    if (GetParam() == Layout::files) return;
    put(folder / "inputs.txt", inputs);
    put(folder / "answers.txt", answers);
  }
  RunResult run(std::optional<Shard> shard = {}) const {
    return run_dataset(Dataset::open(folder, &snake), Method::engine, shard);
  }

  const Problem& snake = native_problem("snake");
  ScratchFolder scratch;
  const fs::path folder = scratch / "data";
};

TEST_P(Batch, TellsWrongAnswersFromInvalidCasesAndCountsTheRightAnswers) {
  store({{3, 3}, {4, 5}, {101, 101}, {3, 3}, {9, 9}});
  const RunResult result = run();
  EXPECT_EQ(std::tuple(result.tally.total, result.tally.failed, result.tally.invalid),
            std::tuple(5, 2, 1));
  const Failure& wrong = result.tally.failures.at(0);
  EXPECT_EQ(std::tuple(wrong.name, wrong.expected, wrong.actual), std::tuple("2", "5", "4"));
  EXPECT_THAT(result.tally.failures.at(1).error,
              HasSubstr(GetParam() == Layout::packed ? "inputs.txt:9:1: " : "3.in:1:1: "));
  EXPECT_EQ(result.answers.counts().size(), 3);
  EXPECT_EQ(result.answers.median(), 3);  // The lower median of 3, 3, 4 and 9.
}

TEST_P(Batch, ListsTheFirstFailuresInOrderOnAnyThreads) {
  store(std::vector(GetParam() == Layout::packed ? 50'000 : 300, std::pair(7, 8)));
  with_threads(5, [&] {
    const Tally tally = run().tally;
    EXPECT_EQ(tally.failed, tally.total);
    ASSERT_EQ(tally.failures.size(), Tally::kListedFailures);
    for (std::size_t i = 0; i < 100; ++i) EXPECT_EQ(tally.failures[i].name, std::to_string(i + 1));
  });
}

TEST_P(Batch, ShardsOfAGeneratedDatasetAddUpToItsManifest) {
  generate_dataset({.problem = snake, .folder = folder, .count = 700, .layout = GetParam()});
  Tally whole;
  for (std::uint64_t number = 1; number <= 3; ++number) {
    const RunResult part = run(Shard{number, 3});
    EXPECT_EQ(part.first_case, whole.total);
    EXPECT_FALSE(part.as_scanned);
    whole.append(part.tally);
  }
  EXPECT_EQ(whole.failed, 0);
  EXPECT_EQ((Totals{700, whole.checksums}), run().as_generated);
}

INSTANTIATE_TEST_SUITE_P(Layouts, Batch, ::testing::Values(Layout::packed, Layout::files),
                         [](const auto& test) { return std::string(name_of(test.param)); });

}  // namespace
}  // namespace gridjudge::testing
