#include <csignal>
#include <thread>

#include <gmock/gmock.h>

#include "judge/judging.hpp"
#include "judge/verdict/ruling.hpp"

namespace gridjudge::testing {
namespace {

using ::testing::HasSubstr;

constexpr std::string_view kVersatileC = R"(
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>
int deep(int n) { volatile char pad[1000]; pad[0] = 0; return n ? deep(n - 1) + pad[0] : 9; }
char *volatile kept;
__attribute__((noinline)) void local(void) { char a[200 << 20]; kept = a; memset(kept, 1, sizeof a); }
int main(void) {
  switch (getchar()) {
    case 'e': fputs("debug\n", stderr); break;
    case 'd': puts("board read"); break;
    case 'b': fputs("\xFF", stdout); break;
    case 'x': fputs("gave up\n", stderr); puts("9"); return 3;
    case 's': raise(SIGSEGV);
    case 'k': raise(SIGKILL);
    case 'o': for (int i = 0; i < 300000; ++i) puts("spam"); abort();
    case 'm': memset(kept = malloc(100 << 20), 1, 100 << 20); break;
    case 'l': local(); break;
    case 'r': return printf("%d", deep(30000)) < 0;
    case 'R': return printf("%d", deep(100000)) < 0;
    case 't': while (clock() < 5 * CLOCKS_PER_SEC) {} break;
    case 'z': sleep(5); break;
  }
  puts("9");
})";

TEST_F(Judging, BlamesTheExitCodeOnlyWhereThatIsTheMistake) {
  build("a.py", "n = int(input())\nif n == 0:\n    print(0)\n    [][0]\nraise SystemExit(n)\n");
  EXPECT_THAT(judge("7", "7").hint, HasSubstr("`exit` does not print your answer"));
  for (const char* number : {"1", "-1", "0"}) EXPECT_EQ(judge(number, number).hint, "") << number;
}

TEST_F(Judging, KeepsEveryVerdictDistinct) {
  build("a.c", kVersatileC);
  EXPECT_EQ(verdict(""), "AC");
  EXPECT_EQ(verdict("e"), "AC");
  EXPECT_EQ(verdict("r"), "AC");  // 30 MB of stack.
  EXPECT_EQ(verdict("", "8"), "WA");
  EXPECT_EQ(verdict("o"), "OLE");
  EXPECT_EQ(verdict("m"), "MLE");
  EXPECT_EQ(verdict("R"), "MLE");
  EXPECT_EQ(verdict("l"), "MLE");
  EXPECT_EQ(judge("", "9 9").mismatch, Mismatch::missing);
  EXPECT_EQ(judge("b").actual, "\uFFFD9");
  EXPECT_THAT(judge("d").hint, HasSubstr("the right answer is there"));
  EXPECT_EQ(judge("", "8").hint, "");
  EXPECT_EQ(verdict("k"), "RE");
  EXPECT_EQ(verdict("x"), "RE");
  EXPECT_EQ(judge("x").message, "exit code 3\ngave up");
  EXPECT_THAT(judge("x").hint, HasSubstr("the answer was right"));
  EXPECT_EQ(judge("x", "8").hint, "");
  EXPECT_THAT(judge("s").message, HasSubstr("SIGSEGV"));
  const Usage usage = judge("r").usage;
  EXPECT_GT(usage.memory_kib, 29'000);
  EXPECT_GT(std::min(usage.cpu_us, usage.wall_us), 0);

  options.limits.time_seconds = 0.05;
  build("a.c", kVersatileC);
  EXPECT_EQ(verdict("t"), "TLE");
  EXPECT_THAT(judge("z").message, HasSubstr("still waiting"));
}

TEST_F(Judging, CountsASharedPageOnce) {
  build("a.c", R"(
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
char *volatile kept;
int main(void) {
  const int how = getchar();
  memset(kept = malloc(40 << 20), 1, 40 << 20);
  if (how == 's') for (int i = 0; i < 20; ++i) system("pause");
  if (how == 'v' && vfork() == 0) { usleep(100000); _exit(0); }
  for (int i = 0; i < 4 && (how == 'f' || how == 'w'); ++i) {
    if (fork() != 0) continue;
    if (how == 'w') { memset(kept, 2, 10 << 20); sleep(5); }
    usleep(20000 * i);
    _exit(0);
  }
  while (wait(0) > 0) {}
  puts("9");
})");
  for (const char* how : {"s", "v", "f"}) {
    const CaseResult result = judge(how);
    EXPECT_EQ(result.verdict, Verdict::ac) << how;
    EXPECT_LT(result.usage.memory_kib, 48 * 1024) << how;
  }
  EXPECT_EQ(verdict("w"), "MLE");  // 40 MiB shared, and 10 for each child, under a limit of 64.
}

TEST_F(Judging, DoesNotBlameASubmissionForAKilledBuild) {
  // Only this source's build is killed, so the tools seem to work.
  for (const char* script : {"kill -KILL $$", "gcc -wrapper sh,-c,'kill -KILL $$' $0"}) {
    use_languages(fmt::format(
        R"({{"c": {{"build": ["sh", "-c", "grep -q big $0 || exit 0; {}", "{{source}}"]}}}})",
        script));
    EXPECT_THAT([&] { build("a.c", "int big; int main() {}"); },
                ::testing::ThrowsMessage<MachineError>(HasSubstr("SIGKILL")));
  }
}

TEST(Verdicts, AreNotGivenToARunThatTheMachineEnded) {
  const Language language;
  const auto verdict_for = [&](const RunFacts& facts) {
    return decide_verdict({facts}, {}, {"", "9", {}}, {.language = &language}).verdict;
  };
  EXPECT_THROW(verdict_for({.signal = SIGKILL}), MachineError);
  EXPECT_THROW(verdict_for({.signal = SIGTERM}), MachineError);
  EXPECT_THROW(verdict_for({.stopped_by = Limit::starved, .signal = SIGKILL}), MachineError);
  EXPECT_EQ(verdict_for({.stopped_by = Limit::wall, .signal = SIGKILL}), Verdict::tle);
}

TEST(LoadGate, LetsNothingRunBesideALoneRun) {
  LoadGate gate;
  std::atomic<int> running = 0;
  const auto work = [&] {
    ++running;
    std::this_thread::sleep_for(std::chrono::microseconds(200));
    return running--;
  };
  const std::jthread others([&](const std::stop_token& stop) {
    while (!stop.stop_requested()) {
      const auto turn = gate.together();
      work();
    }
  });
  for (int round = 0; round < 50; ++round) {
    const auto turn = gate.alone();
    EXPECT_EQ(work(), 1);
  }
}

TEST(Runner, RepeatsATimeoutAloneUnlessTheGraceRulesOutLoad) {
  const auto runs_made = [](double grace, const RunFacts& facts) {
    LoadGate gate;
    const Program program{.limits = {.time_seconds = 1}, .grace = grace, .gate = &gate};
    int runs = 0;
    Runner(program).rerun_if_in_doubt([&] {
      ++runs;
      return ProgramRun{facts};
    });
    return runs;
  };
  EXPECT_EQ(runs_made(kUsualGrace, {.stopped_by = Limit::cpu, .cpu_seconds = kUsualGrace}), 2);
  EXPECT_EQ(runs_made(kSureGrace, {.stopped_by = Limit::cpu, .cpu_seconds = kSureGrace}), 1);
  EXPECT_EQ(runs_made(kSureGrace, {.cpu_seconds = 1.5}), 2);
  EXPECT_EQ(runs_made(kSureGrace, {.stopped_by = Limit::starved}), 2);
  EXPECT_EQ(runs_made(kSureGrace, {.cpu_seconds = 0.5}), 1);
}

TEST(Verdicts, GoByTheMeasuredTimeOfARunThatEndedInsideTheGrace) {
  const Language language;
  const Program program{.language = &language, .limits = {.time_seconds = 1}};
  const auto verdict = [&](const ProgramRun& run) {
    return decide_verdict(run, token_checker().judge("", "9", run.output), {"", "9", {}}, program)
        .verdict;
  };
  EXPECT_EQ(verdict({{.cpu_seconds = 1.01}, "9"}), Verdict::tle);
  EXPECT_EQ(verdict({{.cpu_seconds = 0.99}, "9"}), Verdict::ac);
  EXPECT_EQ(verdict({{.exit_code = 1, .filled_scratch = true}, ""}), Verdict::ole);
}

TEST(Verdicts, AllowAProgramOnlyAsciiSpaceOrTheAnswersOwn) {
  const Language language;
  const auto mismatch = [&](const char* answer, const char* output) {
    return decide_verdict({{}, output}, token_checker().judge("", answer, output), {"", answer, {}},
                          {.language = &language})
        .mismatch;
  };
  EXPECT_EQ(mismatch("\uFEFF9\r\n", " 9\r\n\n"), Mismatch::none);
  EXPECT_EQ(mismatch("9\n", "\uFEFF9\n"), Mismatch::malformed);
  EXPECT_EQ(mismatch("a\u00A0b", "a\u00A0b"), Mismatch::none);
}

}  // namespace
}  // namespace gridjudge::testing
