#include <sys/resource.h>

#include "judge/judging.hpp"

namespace gridjudge::testing {
namespace {

using Habits = Judging;

TEST_F(Habits, AProgramMayLiftItsStackLimitAsFarAsOursGoes) {
  rlimit ours{};
  getrlimit(RLIMIT_STACK, &ours);
  build("a.py",
        fmt::format("import resource as r\nr.setrlimit(r.RLIMIT_STACK, ({0}, {0}))\nprint(9)",
                    static_cast<std::int64_t>(ours.rlim_max)));
  EXPECT_EQ(verdict(""), "AC");
}

TEST_F(Habits, AProgramThatOnlyLogsAMemoryErrorIsJudgedByItsAnswer) {
  build("a.py", "import sys\nprint('MemoryError', file=sys.stderr)\nprint(0)");
  EXPECT_EQ(verdict(""), "WA");
}

}  // namespace
}  // namespace gridjudge::testing
