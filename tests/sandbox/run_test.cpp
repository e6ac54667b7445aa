// What holds with and without confinement. Every program here ends by itself within seconds.

#include <fcntl.h>
#include <sched.h>

#include <csignal>
#include <thread>

#include <gmock/gmock.h>

#include "sandbox/sandbox.hpp"
#include "support/files.hpp"
#include "support/sandbox.hpp"

namespace gridjudge::testing {
namespace {

using ::testing::EndsWith;

class Runs : public ::testing::TestWithParam<Confinement> {
 protected:
  void SetUp() override { SKIP_UNLESS_CONFINED_BY(GetParam()); }

  ProgramRun shell(const std::string& script, std::string_view input = "") {
    return sandbox.run({"/bin/bash", "-c", script}, input, limits);
  }

  Sandbox sandbox{{.confinement = GetParam()}};
  RunLimits limits{.cpu_seconds = 10, .wall_seconds = 60};
};

INSTANTIATE_TEST_SUITE_P(Sandbox, Runs, kEveryConfinement, confinement_name);

TEST_P(Runs, ReadInputFromAFileAndKeepTheirStreamsApart) {
  const ProgramRun run =
      shell("test -f /dev/stdin && cat /dev/stdin; echo oops >/dev/stderr", "a\n");
  EXPECT_TRUE(run.succeeded());
  EXPECT_EQ(run.output, "a\n");
  EXPECT_EQ(run.errors, "oops\n");
  EXPECT_TRUE(shell("true", std::string(kMiB, 'x')).succeeded());
  EXPECT_EQ(shell("echo x >/dev/stdin; cat", "input").output, "input");
}

TEST_P(Runs, TellASignalFromAnExitCode) {
  const ProgramRun exited = shell("exit 139");
  EXPECT_EQ(std::pair(exited.exit_code, exited.signal), std::pair(139, 0));
  EXPECT_EQ(shell("kill -SEGV $$").signal, SIGSEGV);
  EXPECT_EQ(shell("kill -TERM 0").signal, SIGTERM);
}

TEST_P(Runs, DoNotInheritAnIgnoredSigpipe) {
  const auto before = std::signal(SIGPIPE, SIG_IGN);
  EXPECT_EQ(shell("kill -PIPE $$").signal, SIGPIPE);
  std::signal(SIGPIPE, before);
}

TEST_P(Runs, HaveTheirOutputDrainedAndCapped) {
  limits.output_bytes = kMiB;
  const ProgramRun full = shell("head -c 1048576 /dev/zero");
  EXPECT_TRUE(full.succeeded());
  EXPECT_EQ(full.output.size(), kMiB);
  EXPECT_EQ(shell("head -c 1048577 /dev/zero").stopped_by, Limit::output);
  EXPECT_EQ(shell("echo short").output, "short\n");
}

TEST_P(Runs, NeverFailForStandardError) {
  limits.output_bytes = kKiB;
  const ProgramRun run = shell("head -c 3000000 /dev/zero >&2; echo end >&2");
  EXPECT_TRUE(run.succeeded());
  EXPECT_EQ(run.errors.size(), 48 * kKiB);
  EXPECT_THAT(run.errors, EndsWith("end\n"));
}

TEST_P(Runs, AreChargedTheCpuTimeOfTheirChildren) {
  limits.cpu_seconds = 0.1;
  const ProgramRun run = shell("(while ((SECONDS < 10)); do :; done) & wait");
  EXPECT_EQ(run.stopped_by, Limit::cpu);
  EXPECT_GE(run.cpu_seconds, 0.1);
}

TEST_P(Runs, AreStoppedWhileAsleep) {
  limits.wall_seconds = 0.1;
  const ProgramRun run = shell("sleep 10");
  EXPECT_EQ(run.stopped_by, Limit::wall);
  EXPECT_GE(run.wall_seconds, 0.1);
}

TEST_P(Runs, AreForgivenTheWaitForACore) {
  if (!fs::exists("/proc/self/schedstat")) GTEST_SKIP() << "this kernel does not count the wait";
  // Four busy processes on one core: each waits for three quarters of the time.
  limits.wall_seconds = 0.4;
  limits.cpu_seconds = 0.6;
  const std::string core = std::to_string(sched_getcpu());
  const std::string script =
      "for i in 1 2 3 4; do (while ((SECONDS < 10)); do :; done) & done; wait";
  EXPECT_EQ(
      sandbox.run({"/usr/bin/taskset", "-c", core, "bash", "-c", script}, "", limits).stopped_by,
      Limit::cpu);
}

TEST(FreeRuns, AreForgivenTheTimeForWhichTheJobWasSuspended) {
  Sandbox sandbox({.confinement = Confinement::none});
  const std::string script = "kill -STOP $PPID; sleep 1.2; kill -CONT $PPID; sleep 0.1";
  EXPECT_TRUE(sandbox.run({"/bin/sh", "-c", script}, "", {.wall_seconds = 1}).succeeded());
}

TEST_P(Runs, AreStoppedForTheMemoryOfAllTheirProcesses) {
  limits.memory_bytes = 40 * kMiB;
  EXPECT_EQ(shell("for i in 1 2 3 4; do dd if=/dev/zero bs=15M count=1 | sleep 10 & done; wait")
                .stopped_by,
            Limit::memory);
}

TEST_P(Runs, AreNotChargedOurMemoryOrAnEarlierOutput) {
  const std::string ballast(64 * kMiB, 'x');
  shell("head -c 16000000 /dev/zero");
  EXPECT_LT(sandbox.run({"/bin/true"}, ballast, limits).memory_bytes, 8 * kMiB);
  EXPECT_GT(shell("dd if=/dev/zero of=/dev/null bs=20M count=1").memory_bytes, 20 * kMiB);
}

TEST_P(Runs, LeaveNoProcessBehind) {
  const ProgramRun first = shell("setsid sleep 10 & echo $!");
  EXPECT_EQ(shell("test -e /proc/" + first.output).exit_code, 1);
}

TEST_P(Runs, CarryNoFileToTheNext) {
  EXPECT_TRUE(shell("mkdir a && echo 1 >a/b && echo 2 >$TMPDIR/c").succeeded());
  EXPECT_EQ(shell("ls -A . $TMPDIR | grep -c '^[ac]$'").output, "0\n");
}

TEST_P(Runs, OutliveTheThreadThatStartedTheSandbox) {
  std::thread([&] { shell("true"); }).join();
  EXPECT_EQ(shell("sleep 0.05; echo alive").output, "alive\n");
}

TEST_P(Runs, ThatCannotStartAreOurFailure) {
  EXPECT_THROW(sandbox.run({"/no/such/program"}, "", limits), MachineError);
}

TEST_P(Runs, WaitForAnExecutableThatIsStillOpenForWriting) {
  const ScratchFolder folder;
  fs::copy_file("/bin/true", folder / "true");
  fs::permissions(folder.path(), fs::perms::others_exec, fs::perm_options::add);
  const SandboxPlan plan{.confinement = GetParam(), .program_folder = folder.path()};
  Sandbox own(plan);
  own.working_folder();
  const std::jthread writer([file = File::open(folder / "true", O_WRONLY)]() mutable {
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
    file = File(-1, "");
  });
  EXPECT_TRUE(own.run({plan.visible_program_folder() / "true"}, "", limits).succeeded());
}

}  // namespace
}  // namespace gridjudge::testing
