#include "core/system/pipeline.hpp"

#include <atomic>
#include <numeric>

#include <gmock/gmock.h>

#include "core/system/threads.hpp"

namespace gridjudge::testing {
namespace {

TEST(Pipeline, KeepsItsSerialStagesInOrderWithFewPiecesInFlight) {
  std::vector<int> collected;
  std::atomic<int> in_flight = 0;
  int next = 0;
  with_threads(4, [&] {
    const auto claim = [&](int& piece) {
      EXPECT_LE(++in_flight, 3 * 4);
      return (piece = next++) < 1000;
    };
    const auto collect = [&](int& piece) {
      collected.push_back(piece);
      --in_flight;
    };
    run_pipeline<int>({.claim = claim, .work = [](int& piece) { ++piece; }, .collect = collect});
  });
  std::vector<int> expected(1000);
  std::iota(expected.begin(), expected.end(), 1);
  EXPECT_EQ(collected, expected);
}

TEST(Pipeline, TakesEveryPieceThroughEveryStageHoweverFewPiecesAndThreads) {
  for (const int threads : {1, 2, 5}) {
    for (int count = 0; count < 20; ++count) {
      std::vector<int> collected;
      int next = 0;
      run_pipeline<int>({.claim = [&](int& piece) { return (piece = next++) < count; },
                         .work = [](int& piece) { piece *= 2; },
                         .place = [](int& piece) { piece += 2; },
                         .finish = [](int& piece) { piece /= 2; },
                         .collect = [&](int& piece) { collected.push_back(piece); }},
                        threads);
      std::vector<int> expected(count);
      std::iota(expected.begin(), expected.end(), 1);
      EXPECT_EQ(collected, expected) << threads;
      EXPECT_EQ(next, count + 1);
    }
  }
}

}  // namespace
}  // namespace gridjudge::testing
