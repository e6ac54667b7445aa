#include "judge/grade/grade_programs.hpp"

#include <future>

#include <gmock/gmock.h>

#include "core/system/threads.hpp"
#include "judge/judging.hpp"

namespace gridjudge::testing {
namespace {

TEST_F(Judging, GradesOtherLanguagesWhileALanguagesFirstProgramIsUnderWay) {
  put(folder / "data/1.in", "");
  put(folder / "data/1.ans", "9\n");
  const Dataset dataset = Dataset::open(folder / "data", nullptr);
  const CaseList cases(dataset, Marking());
  const std::vector submissions{submission_at(put(folder / "a.py", "print(9)")),
                                submission_at(put(folder / "b.py", "print(8)")),
                                submission_at(put(folder / "c.c", "int main(void) { return 1; }"))};

  // The first program to start is held up until the one in C has been looked at.
  Builder builder(options);
  std::promise<void> has_seen_c;
  std::atomic<int> prepared = 0;
  std::atomic<int> started = 0;
  int started_before_c = 0;
  const auto prepare = [&](const Submission& submission) {
    ++prepared;
    if (submission.name == "c.c") {
      started_before_c = started;
      has_seen_c.set_value();
    }
    return builder.prepare(submission);
  };
  const auto hold_up = [&](std::size_t /*case*/) {
    if (started++ == 0) has_seen_c.get_future().wait_for(std::chrono::seconds(20));
    return false;
  };
  std::vector<SubmissionResult> results;
  with_threads(2, [&] {
    results = grade_programs(submissions, cases,
                             {.builder = builder, .prepare = prepare, .leaves_out = hold_up});
  });

  EXPECT_LE(started_before_c, 1);
  EXPECT_EQ(prepared, 3);
  EXPECT_EQ(started, 3);
  EXPECT_THAT(results,
              ::testing::ElementsAre(::testing::Field(&SubmissionResult::verdict, Verdict::ac),
                                     ::testing::Field(&SubmissionResult::verdict, Verdict::wa),
                                     ::testing::Field(&SubmissionResult::verdict, Verdict::re)));
}

}  // namespace
}  // namespace gridjudge::testing
