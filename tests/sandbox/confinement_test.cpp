// What only confinement gives. Each program is bounded, and aims only at what the test set up.

#include <arpa/inet.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/personality.h>
#include <sys/socket.h>

#include <gmock/gmock.h>

#include "sandbox/sandbox.hpp"
#include "support/files.hpp"
#include "support/sandbox.hpp"

namespace gridjudge::testing {
namespace {

class Confined : public ::testing::TestWithParam<Confinement> {
 protected:
  static bool has_namespaces() { return GetParam() == Confinement::namespaces; }

  void SetUp() override {
    SKIP_UNLESS_CONFINED_BY(GetParam());
    fs::permissions(folder.path(), fs::perms::all);
  }

  static ProgramRun shell(Sandbox& sandbox, const std::string& script) {
    return sandbox.run({"/bin/bash", "-c", script}, "", {.cpu_seconds = 10, .wall_seconds = 60});
  }
  static ProgramRun shell(const SandboxPlan& plan, const std::string& script) {
    Sandbox sandbox(plan);
    return shell(sandbox, script);
  }

  ScratchFolder folder;
};

INSTANTIATE_TEST_SUITE_P(Sandbox, Confined,
                         ::testing::Values(Confinement::namespaces, Confinement::landlock),
                         confinement_name);

TEST_P(Confined, HidesTheUsersFilesAndEnvironment) {
  const std::string script = "cat " + put(folder / "answer", "42").string();
  EXPECT_EQ(shell(SandboxPlan{Confinement::none}, script).output, "42");
  EXPECT_EQ(shell(SandboxPlan{GetParam()}, script).output, "");
  setenv("GRIDJUDGE_TEST_VARIABLE", "set", 1);
  EXPECT_EQ(shell(SandboxPlan{GetParam()}, "echo -n $GRIDJUDGE_TEST_VARIABLE").output, "");
}

TEST_P(Confined, CoversHiddenPathsInsideVisibleOnes) {
  put(folder / "tool", "tool");
  put(folder / "data/answer", "answer");
  put(folder / "other", "other");
  const SandboxPlan plan{.confinement = GetParam(),
                         .visible = {folder.path()},
                         .hidden = {folder / "data", folder / "other"}};
  EXPECT_EQ(shell(plan, "cd " + folder.path().string() + "; cat tool data/answer other").output,
            "tool");
}

TEST_P(Confined, LetsOnlyTheScratchFolderBeWritten) {
  const SandboxPlan plan{.confinement = GetParam(), .program_folder = folder / "program"};
  const fs::path own = put(plan.program_folder / "own", "own");
  const fs::path other = put(folder / "other", "other");
  for (const fs::path& path : {plan.program_folder, own, other})
    fs::permissions(path, fs::perms::all);
  const auto date = fs::last_write_time(other);
  const std::string script = fmt::format(
      "for f in {0}/own {0}/new {1} here; do echo 1 >$f && echo $f; done;"
      "for f in {0}/own {1}; do truncate -s0 $f; chmod 0 $f; touch -c $f; ln $f .; rm -f $f; done; "
      "ls",
      plan.visible_program_folder().string(), other.string());
  EXPECT_EQ(shell(plan, script).output, "here\nhere\n");
  EXPECT_THAT(files_below(folder.path()), ::testing::ElementsAre("other", "program/own"));
  EXPECT_EQ(contents(own) + contents(other), "ownother");
  EXPECT_EQ(fs::status(other).permissions(), fs::perms::all);
  EXPECT_EQ(fs::last_write_time(other), date);
  if (!has_namespaces()) return;
  EXPECT_EQ(
      shell(plan, "for d in / /dev /program /tmp .; do test -w $d && echo -n \"$d \"; done").output,
      "/tmp . ");
}

TEST_P(Confined, CannotReachAnotherProcess) {
  const Process other({"sleep", "60"}, folder.path());
  put(folder / "answer", "42");
  const std::string script =
      fmt::format("kill -0 {0} && echo signal; cd /proc/{0} && cat cwd/answer environ cmdline comm",
                  other.id());
  EXPECT_EQ(shell(SandboxPlan{GetParam()}, script).output, "");
}

TEST_P(Confined, CannotSignalThroughAFileThatOthersRead) {
  const fs::path shared = put(folder / "shared", "shared");
  fs::permissions(shared, fs::perms::all);
  const SandboxPlan plan{.confinement = GetParam(), .visible = {folder.path()}};
  // We hold both kinds of lock. A program that could feel either would be refused its own.
  const File held = File::open(shared, O_RDWR);
  struct flock whole {
    .l_type = F_WRLCK
  };
  ASSERT_EQ(flock(held.descriptor(), LOCK_EX), 0);
  ASSERT_EQ(fcntl(held.descriptor(), F_SETLK, &whole), 0);
  const std::string script = R"(python3 - <<END
import ctypes, fcntl, os
file = os.open(")" + shared.string() +
                             R"(", os.O_RDONLY)
for name, lock in ("flock", fcntl.flock), ("lockf", fcntl.lockf):
    try: lock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except OSError: print(name)
if ctypes.CDLL(None).inotify_init() >= 0: print("inotify")
print("done")
END)";
  EXPECT_EQ(shell(SandboxPlan{Confinement::none}, script).output, "flock\nlockf\ninotify\ndone\n");
  EXPECT_EQ(shell(plan, script).output, "done\n");
}

TEST_P(Confined, CannotOpenAFileForNeitherReadingNorWriting) {
  // Landlock checks nothing of such an open, and before Linux 6.2 it could empty the file.
  const fs::path other = put(folder / "other", "other");
  fs::permissions(other, fs::perms::all);
  const std::string script =
      fmt::format("python3 -c 'import os; os.open(\"{}\", 3)'", other.string());
  EXPECT_TRUE(shell(SandboxPlan{Confinement::none}, script).succeeded());
  EXPECT_THAT(shell(SandboxPlan{GetParam()}, script).errors, ::testing::HasSubstr("Error: [Errno"));
}

TEST_P(Confined, GivesEveryRunTheSameAddresses) {
  if (personality(ADDR_NO_RANDOMIZE) < 0 || personality(0) < 0)
    GTEST_SKIP() << "this container does not allow it";
  const std::string script = "exec grep -m1 libc /proc/self/maps";
  const std::string first = shell(SandboxPlan{GetParam()}, script).output;
  EXPECT_NE(first, "");
  EXPECT_EQ(shell(SandboxPlan{GetParam()}, script).output, first);
}

TEST_P(Confined, CannotReachOurOwnServer) {
  const File server(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0), "server");
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  auto* generic = reinterpret_cast<sockaddr*>(&address);
  ASSERT_EQ(bind(server.descriptor(), generic, size), 0);
  ASSERT_EQ(listen(server.descriptor(), 2), 0);
  ASSERT_EQ(getsockname(server.descriptor(), generic, &size), 0);
  const std::string script = fmt::format(": >/dev/tcp/127.0.0.1/{}", ntohs(address.sin_port));
  EXPECT_TRUE(shell(SandboxPlan{Confinement::none}, script).succeeded());
  EXPECT_FALSE(shell(SandboxPlan{GetParam()}, script).succeeded());
}

TEST_P(Confined, KeepsTheSupervisorOutOfReach) {
  Sandbox sandbox({GetParam()});
  const ProgramRun run = shell(sandbox,
                               "kill -KILL $PPID; kill -STOP $PPID;"
                               "ls /proc/$PPID/fd/ && echo descriptors;"
                               "head -c0 /proc/$PPID/mem && echo memory;"
                               "prlimit --pid $PPID --nofile=1:1 && echo limits;"
                               "renice -n 5 -p $PPID && echo priority;"
                               "exec ls /proc/self/fd");
  EXPECT_EQ(run.output, "0\n1\n2\n3\n");  // The last is the folder that ls reads.
  EXPECT_EQ(shell(sandbox, "echo alive").output, "alive\n");
}

TEST_P(Confined, RunsAsAnUnprivilegedUserWithoutWaysToKeepState) {
  EXPECT_THAT(shell(SandboxPlan{GetParam()}, "id -u; exec grep CapEff /proc/self/status").output,
              ::testing::MatchesRegex(std::string(has_namespaces() ? "65534" : "[1-9][0-9]*") +
                                      "\nCapEff:\t0{16}\n"));
  EXPECT_FALSE(
      shell(SandboxPlan{GetParam()}, "ipcmk -M 4096 || ipcmk -Q || unshare -U true").succeeded());
}

TEST_P(Confined, ForgetsTheScratchFoldersOwnAttributes) {
  Sandbox sandbox({GetParam()});
  const std::string before = shell(sandbox, "stat -c '%a %Y' .").output;
  shell(sandbox, "touch .; chmod 700 .");
  EXPECT_EQ(shell(sandbox, "stat -c '%a %Y' .").output, before);
}

TEST_P(Confined, RefusesProcessesPastTheCap) {
  Sandbox sandbox({GetParam()});
  const ProgramRun run =
      sandbox.run({"/bin/sh", "-c", "for i in 1 2 3 4 5 6 7 8 9; do sleep 5 & echo $i; done; wait"},
                  "", {.wall_seconds = 30, .tasks = 4});
  // Among the user's other processes, the kernel cannot count a run's. The supervisor does.
  EXPECT_TRUE(run.output == "1\n2\n3\n" || (!has_namespaces() && run.stopped_by == Limit::tasks))
      << run.output;
}

TEST_P(Confined, CapsScratchSpaceAndFileCount) {
  const ProgramRun run = shell({.confinement = GetParam(), .scratch_bytes = kMiB},
                               "head -c 3000000 /dev/zero >a; wc -c <a");
  EXPECT_EQ(run.output, "1048576\n");
  EXPECT_TRUE(run.filled_scratch);
  EXPECT_EQ(shell(SandboxPlan{GetParam()}, "for i in {1..5000}; do : >$i; done").stopped_by,
            Limit::scratch_files);
}

}  // namespace
}  // namespace gridjudge::testing
