// Which sandbox a command takes with no option, on machines that lack the full one.

#include <gmock/gmock.h>

#include "sandbox/system_view.hpp"
#include "support/sandbox.hpp"

namespace gridjudge::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

/// A machine on which bubblewrap fails, as it does in Docker and on Ubuntu 24.04.
class WithoutNamespaces : public ::testing::Test {
 protected:
  void SetUp() override {
    SKIP_UNLESS_CONFINED_BY(Confinement::landlock);
    fs::permissions(here.path(), fs::perms::all);
    fs::permissions(put(here / "bin/bwrap", "#!/bin/sh\necho 'no namespaces' >&2; exit 1\n"),
                    fs::perms::all);
    put(here / "tests/1.in", "7\n");
    put(here / "tests/1.ans", "YES\n");
    // It reads the answer off the size of its file, and knows no other way to it.
    put(here / "class/sizes.c",
        fmt::format("#include <stdio.h>\n#include <sys/stat.h>\nint main() {{ struct stat s;\n"
                    "if (stat(\"{}\", &s) == 0) puts(s.st_size == 4 ? \"YES\" : \"NO\"); }}",
                    (here / "tests/1.ans").string()));
    put(here / "class/right.c", "#include <stdio.h>\nint main() { puts(\"YES\"); }");
    fs::copy_file(build_path("gridjudge"), here / "gridjudge");
    here.shell("chmod -R a+rX .");
  }

  Outcome run(std::string_view arguments, std::string_view as = "") const {
    return here.shell(
        fmt::format("HOME=$PWD PATH=$PWD/bin:/usr/bin:/bin {} ./gridjudge {}", as, arguments));
  }
  Outcome run_without_root(std::string_view arguments) const {
    return run(arguments, is_real_root() ? "setpriv --reuid=1234 --regid=1234 --clear-groups" : "");
  }

  const std::string grade = "grade tests --programs class --time-limit 2 --report r.json";
  Workspace here;
};

TEST_F(WithoutNamespaces, RootGradesAndNoProgramLearnsASize) {
  if (!is_real_root()) GTEST_SKIP() << "it needs root";
  const fs::perms before = fs::status(here / "tests").permissions();
  const Outcome outcome = run(grade);
  EXPECT_EQ(outcome.exit_code, 0) << outcome;
  const json::value report = here.read_json("r.json");
  EXPECT_EQ(report.at_pointer("/job/confinement"), "landlock");
  EXPECT_EQ(report.at_pointer("/submissions/0/verdict"), "AC");
  EXPECT_EQ(report.at_pointer("/submissions/1/verdict"), "WA");
  EXPECT_EQ(fs::status(here / "tests").permissions(), before);
  EXPECT_EQ(run_without_root("validate snake tests").exit_code, 1) << "others can still read it";
}

TEST_F(WithoutNamespaces, RootRefusesCasesThatLieInAnOpenFolderElsewhere) {
  if (!is_real_root()) GTEST_SKIP() << "it needs root";
  here.shell("mkdir -m 755 answers; mv tests/1.ans answers; ln -s ../answers/1.ans tests");
  const Outcome refused = run(grade);
  EXPECT_EQ(refused.exit_code, 3);
  EXPECT_THAT(refused.err, HasSubstr(fmt::format("chmod o-rwx '{}'", (here / "answers").string())));
  here.shell("chmod o-rwx answers");
  EXPECT_EQ(run(grade).exit_code, 0);
}

TEST_F(WithoutNamespaces, RootPassesOverACompilerThatTheProgramsUserCannotReach) {
  if (!is_real_root()) GTEST_SKIP() << "it needs root";
  here.shell("mkdir -m 700 home && cp /bin/true home/gcc && ln -s ../home/gcc bin/gcc");
  EXPECT_THAT(run(grade).out, HasSubstr("1 AC, 1 WA"));
}

TEST_F(WithoutNamespaces, AnOrdinaryUserIsRefusedAGradingButCanCheck) {
  const Outcome refused = run_without_root(grade);
  EXPECT_EQ(refused.exit_code, 3);
  EXPECT_THAT(refused.err, AllOf(HasSubstr("names and sizes"), HasSubstr("no namespaces"),
                                 HasSubstr("This mends it:\n    ")));
  EXPECT_FALSE(fs::exists(here / "r.json"));

  const Outcome checked = run_without_root("check snake class/right.c --report c.json");
  EXPECT_EQ(checked.exit_code, 1) << checked;
  EXPECT_EQ(here.read_json("c.json").at("confinement"), "landlock");
}

TEST_F(WithoutNamespaces, ASandboxThatIsNamedIsTakenOrRefusedButNeverSwapped) {
  EXPECT_EQ(run(grade + " --sandbox namespaces").exit_code, 3);
  const Outcome asked = run_without_root(grade + " --sandbox landlock");
  EXPECT_EQ(asked.exit_code, 0) << asked;
  EXPECT_THAT(asked.err, HasSubstr("could learn the names and sizes"));
}

TEST_F(WithoutNamespaces, NothingRunsWhereLandlockIsMissingToo) {
  // The filter gives the answer of a kernel that was built without Landlock.
  put(here / "old_kernel.c", R"(#include <errno.h>
      #include <seccomp.h>
      #include <unistd.h>
      int main(int count, char** words) {
        scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
        seccomp_rule_add(filter, SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(landlock_create_ruleset), 0);
        return seccomp_load(filter) || execv(words[1], words + 1);
      })");
  ASSERT_EQ(here.shell("gcc old_kernel.c -o old_kernel -lseccomp").exit_code, 0);
  for (const std::string& call : {grade, std::string("check snake class/right.c")}) {
    const Outcome refused = run(call, "./old_kernel");
    EXPECT_EQ(refused.exit_code, 3);
    EXPECT_THAT(refused.err, AllOf(HasSubstr("cannot confine"), HasSubstr("This mends it:")));
  }
}

TEST(AllowSandbox, WritesAProfileForThisProgramOnlyWhereAppArmorKnowsTheRule) {
  SKIP_WITHOUT_SANDBOX();
  const Workspace here;
  // The folder `etc` stands in for the system's, and no kernel hears of the profile.
  const auto run = [&](std::string_view option) {
    return here.shell(fmt::format(
        "bwrap --dev-bind / / --bind etc /etc --tmpfs /sys \"$0\" allow-sandbox {}", option));
  };
  create_folders(here / "etc/apparmor.d");
  EXPECT_EQ(run("").exit_code, 0);
  EXPECT_THAT(files_below(here / "etc"), ::testing::IsEmpty());

  put(here / "etc/apparmor.d/abi/4.0", "");
  EXPECT_EQ(run("").exit_code, 0);
  const std::vector<std::string> files = files_below(here / "etc");
  ASSERT_EQ(files.size(), 2);
  EXPECT_THAT(contents(here / "etc" / files[1]),
              HasSubstr(fmt::format("\"{}\" flags=(unconfined) {{\n  userns,\n}}",
                                    fs::canonical(build_path("gridjudge")).string())));
  run("--undo");
  EXPECT_THAT(files_below(here / "etc"), ::testing::ElementsAre("apparmor.d/abi/4.0"));
}

// A sanitizer's own memory would pass the pretended limit.
#ifndef __SANITIZE_ADDRESS__
TEST(SmallContainer, StopsAProgramBeforeTheKernelWouldAndBlamesItself) {
  SKIP_WITHOUT_SANDBOX();
  const Workspace here;
  put(here / "tests/1.in", "7\n");
  put(here / "tests/1.ans", "7\n");
  put(here / "large.py", "import time\nkept = b'x' * (200 << 20)\ntime.sleep(1)\nprint(7)\n");
  put(here / "limits/memory/memory.limit_in_bytes", std::to_string(120 << 20));
  const Outcome outcome = here.shell(
      "bwrap --dev-bind / / --tmpfs /sys --ro-bind limits /sys/fs/cgroup \"$0\" grade tests "
      "--programs large.py --time-limit 5 --memory-limit 512 --no-sandbox --cache cache");
  EXPECT_EQ(outcome.exit_code, 3);
  EXPECT_THAT(outcome.err, AllOf(HasSubstr("stopped at 100 MiB"), Not(HasSubstr("MLE"))));
}
#endif

}  // namespace
}  // namespace gridjudge::testing
