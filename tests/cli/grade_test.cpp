// The programs here are shell scripts, which need no build. Without the sandbox they can note
// their runs in the workspace, which is how the tests see what was done again.

#include <csignal>
#include <thread>

#include <gmock/gmock.h>

#include "core/files/file.hpp"
#include "core/system/stopwatch.hpp"
#include "core/text/characters.hpp"
#include "support/sandbox.hpp"

namespace gridjudge::testing {
namespace {

using ::testing::HasSubstr;

class Grade : public ::testing::Test {
 protected:
  Grade() {
    for (const std::string name : {"1", "2", "10"}) {
      put(here / "data" / (name + ".in"), name + "\n");
      put(here / "data" / (name + ".ans"), name + "\n");
    }
    put(here / "languages.json", R"({"sh": {"extensions": [".sh"], "run": ["bash", "{source}"]},
        "absent": {"extensions": [".absent"], "run": ["no-such-tool"], "package": "its-package"}})");
  }

  static std::string call(const std::string& options) {
    return "exec \"$0\" grade data --programs class --languages languages.json --cache cache "
           "--report r.json " +
           options + (options.find("--time") == options.npos ? " --time-limit 5" : "");
  }
  Outcome grade(const std::string& options = "") const { return here.shell(call(options)); }

  /// A script that reads its case as $n, and notes the run.
  void put_noting(const std::string& name, const std::string& rest) const {
    put(here / "class" / name,
        fmt::format("read n; echo $n >>{}; {}", (here / "runs").string(), rest));
  }
  std::string take_runs() const {
    std::string runs = with_each_replaced(contents(here / "runs"), "\n", " ");
    put(here / "runs", "");
    return runs;
  }

  /// Each submission as "name verdict verdicts;".
  std::string grades() const {
    const json::value report = here.read_json("r.json");
    std::string text;
    for (const JsonField& row : JsonField(report, "r.json")["submissions"].items()) {
      text += fmt::format("{} {} {};", row["name"].string(), row["verdict"].string(),
                          row["cases"]["verdicts"].string());
    }
    return text;
  }
  json::value field(const char* pointer) const {
    return here.read_json("r.json").at_pointer(pointer);
  }

  template <class Condition>
  static bool eventually(Condition holds) {
    for (const Stopwatch waited; waited.wall_seconds() < 15 && !holds();) {
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return holds();
  }

  Workspace here;
};

TEST_F(Grade, OutputsGoInNaturalOrderAndGiveValidJson) {
  put(here / "class/right.txt", "1\n2\n10\n");
  put(here / "class/sorted \xFF.txt", "1\n10\xFF\n2\n");
  const Outcome outcome = here.shell("$0 grade data --outputs class --report r.json");
  EXPECT_EQ(outcome.exit_code, 0) << outcome;
  EXPECT_THAT(outcome.out, ::testing::ContainsRegex("right.txt +AC +3/3"));
  EXPECT_EQ(field("/submissions/1/passed"), 1);
  EXPECT_EQ(field("/submissions/1/first_failure/case"), "2");
  EXPECT_EQ(field("/submissions/1/first_failure/actual"), "10\uFFFD");
}

TEST_F(Grade, RefusesACallThatCannotBeCarriedOut) {
  put(here / "class/a.sh", "cat");
  for (const std::string rest : {"", "--outputs class --programs class", "--outputs absent",
                                 "--programs class", "--outputs class --shard 3/2"}) {
    EXPECT_EQ(here.shell("$0 grade data " + rest).exit_code, 2) << rest;
  }
  fs::remove(here / "data/2.ans");
  EXPECT_EQ(here.shell("$0 grade data --outputs class").exit_code, 2);
}

TEST_F(Grade, TheExampleClassGetsTheVerdictsThatItDeclares) {
  SKIP_WITHOUT_SANDBOX();
  here.shell(
      "$0 generate snake --out long --count 1 --profile longest-game --layout files;"
      "rm data/*; cp long/*.in data/z.in; cp long/*.ans data/z.ans");
  fs::copy(source_path("datasets/samples/3190"), here / "data");
  put(here / "data/smallest.in", "2\n0\n1\n1 D\n");
  put(here / "data/smallest.ans", "3\n");
  fs::create_symlink(source_path("datasets/example-class"), here / "class");
  const Outcome outcome = grade("--problem snake --time-limit 1 --stop-on-fail");
  EXPECT_EQ(outcome.exit_code, 0) << outcome;
  const json::value report = here.read_json("r.json");
  for (const JsonField& row : JsonField(report, "r.json")["submissions"].items()) {
    fs::path source = here / "class" / row["name"].string();
    if (fs::is_directory(source)) source /= files_below(source).at(0);
    // Each source starts with its verdict, after `// ` or three quotes.
    EXPECT_THAT(contents(source).substr(3), ::testing::StartsWith(row["verdict"].string()))
        << outcome;
  }
  for (const std::string verdict : {"AC", "WA", "TLE", "MLE", "OLE", "RE", "CE"}) {
    EXPECT_NE(report.at_pointer("/summary/verdicts/" + verdict), 0) << verdict;
  }
}

TEST_F(Grade, OneBadSubmissionNeverStopsTheRest) {
  SKIP_WITHOUT_SANDBOX();
  put(here / "class/a.absent", "");
  put(here / "class/b.zip", "damaged");
  put(here / "class/c.sh", "read n; cat " + (here / "data").string() + "/$n.ans");
  put(here / "class/d.sh", "cat");
  const Outcome outcome = grade();
  EXPECT_EQ(outcome.exit_code, 3);
  EXPECT_THAT(outcome.err, HasSubstr("its-package"));
  EXPECT_EQ(grades(), "a.absent IE 3-;b.zip CE 3-;c.sh RE 3R;d.sh AC 3A;");
  EXPECT_EQ(field("/job/sandbox"), true);
  EXPECT_EQ(field("/submissions/3/cases/memory_kib").as_array().size(), 3);
}

TEST_F(Grade, SaysInTheReportWhenItWasToldToUseNoSandbox) {
  put(here / "class/a.sh", "cat");
  EXPECT_EQ(grade("--no-sandbox").exit_code, 0);
  EXPECT_EQ(field("/job/sandbox"), false);
}

TEST_F(Grade, StopsOnFailAtTheSameCaseWithAnyThreads) {
  put_noting("a.sh", "[ $n = 2 ] && sleep 0.1 || echo $n");
  grade("--no-sandbox --stop-on-fail --threads 1");
  EXPECT_EQ(take_runs(), "1 2 ");
  EXPECT_EQ(grades(), "a.sh WA AW-;");
  grade("--no-sandbox --stop-on-fail --threads 3");
  EXPECT_EQ(grades(), "a.sh WA AW-;");
}

TEST_F(Grade, RerunsATimeoutBeforeItCounts) {
  const std::string spin = "while ((SECONDS < 5)); do :; done";
  put_noting("a.sh", fmt::format("mkdir {} && {}; echo $n", (here / "once").string(), spin));
  grade("--no-sandbox --threads 1 --time-limit 0.1");
  EXPECT_EQ(grades(), "a.sh AC 3A;");
  EXPECT_EQ(take_runs(), "1 1 2 10 ");
  put_noting("a.sh", spin);
  grade("--no-sandbox --threads 1 --time-limit 0.1");
  EXPECT_EQ(grades(), "a.sh TLE 3T;");
  EXPECT_EQ(take_runs(), "1 1 2 10 ");
}

TEST_F(Grade, ResumesAfterASignalThatLeftNoProcessBehind) {
  const std::string id_file = here / "id";
  put_noting("a.sh",
             fmt::format("if [ $n = 2 -a ! -s {0} ]; then setsid sleep 30 & echo -n $! >{0};"
                         "wait; fi; echo $n",
                         id_file));
  for (const int signal : {SIGINT, SIGKILL}) {
    put(id_file, "");
    Process job({"env", "--default-signal", "sh", "-c",
                 call("--no-sandbox --threads 1 --time-limit 20"), build_path("gridjudge")},
                here.path());
    ASSERT_TRUE(eventually([&] { return !contents(id_file).empty(); }));
    kill(job.id(), signal);
    EXPECT_EQ(job.wait().exit_code, 128 + signal);
    EXPECT_TRUE(eventually([&] { return !fs::exists("/proc/" + contents(id_file)); }));
    EXPECT_EQ(take_runs(), "1 2 ");
    grade("--no-sandbox --threads 1 --time-limit 20 --resume");
    EXPECT_EQ(take_runs(), "2 10 ");
    EXPECT_EQ(grades(), "a.sh AC 3A;");
  }
}

TEST_F(Grade, TakesItsSandboxesAlongWhenKilled) {
  SKIP_WITHOUT_SANDBOX();
  const std::string mark = "sleeper" + here.path().filename().string();
  put(here / "class/a.sh", "setsid bash -c 'exec -a " + mark + " sleep 30' & wait");
  put(here / "mark", "^" + mark);
  const auto is_running = [&] {
    return here.shell("grep -qsf mark /proc/[0-9]*/cmdline").exit_code == 0;
  };
  Process job({"sh", "-c", call("--time-limit 20"), build_path("gridjudge")}, here.path());
  ASSERT_TRUE(eventually(is_running));
  kill(job.id(), SIGKILL);
  job.wait();
  EXPECT_TRUE(eventually([&] { return !is_running(); }));
}

TEST_F(Grade, NeverServesOldResultsForChangedWork) {
  const auto runs_on_resume = [&](const std::string& options = "") {
    grade("--no-sandbox --threads 1 --resume " + options);
    return take_runs();
  };
  put_noting("a.sh", "echo $n");
  EXPECT_EQ(runs_on_resume(), "1 2 10 ");
  EXPECT_EQ(runs_on_resume(), "");
  put(here / "data/2.ans", "3\n");
  EXPECT_EQ(runs_on_resume(), "2 ");
  EXPECT_EQ(grades(), "a.sh WA AWA;");
  EXPECT_EQ(runs_on_resume("--memory-limit 100"), "1 2 10 ");
  put_noting("a.sh", "echo 3");
  EXPECT_EQ(runs_on_resume(), "1 2 10 ");
  EXPECT_EQ(grades(), "a.sh WA WAW;");
}

TEST_F(Grade, AFullDiskIsOurFailureAndCanBeResumed) {
  // A limit of 2 MiB on file size stands in for the full disk.
  const std::string full = "ulimit -f 4096; ";
  put(here / "class/a.c",
      "#include <stdio.h>\nchar large[3 << 20] = {1};\n"
      "int main() { int n; scanf(\"%d\", &n); printf(\"%d\", n); }");
  EXPECT_EQ(here.shell(full + call("--no-sandbox")).exit_code, 3);
  EXPECT_EQ(grades(), "a.c IE 3-;");

  fs::remove(here / "r.json");
  put(here / "class/b.sh", "cat");
  put(here / "r.json.journal", contents(here / "r.json.journal") + std::string(2 * kMiB, '\n'));
  const Outcome outcome = here.shell(full + call("--no-sandbox --resume"));
  EXPECT_EQ(outcome.exit_code, 3);
  EXPECT_THAT(outcome.err, HasSubstr("r.json.journal: cannot write"));
  EXPECT_EQ(grade("--no-sandbox --resume").exit_code, 0);
  EXPECT_EQ(grades(), "a.c AC 3A;b.sh AC 3A;");
}

TEST_F(Grade, TheReportSaysWhichTimesAreOfWarmRuns) {
  SKIP_WITHOUT_SANDBOX();
  put(here / "class/a.py", "print(input())");
  grade("--threads 1");
  EXPECT_EQ(field("/submissions/0/cases/warm"), json::value({0, 1, 1}));
  grade("--threads 1 --no-warm");
  EXPECT_EQ(grades(), "a.py AC 3A;");
  EXPECT_FALSE(field("/submissions/0/cases").as_object().contains("warm"));
}

TEST_F(Grade, WarmPassesAreVoidOnceAFreshRunDiffers) {
  SKIP_WITHOUT_SANDBOX();
  // It looks at its own command line, and fails case 2 only when fresh, and 10 only when warm.
  put(here / "class/a.py",
      "n = input()\nwarm = 'runner.py' in open('/proc/self/cmdline').read()\n"
      "print(0 if n == ('10' if warm else '2') else n)");
  grade("--threads 1");
  EXPECT_EQ(grades(), "a.py WA AWA;");
}

TEST_F(Grade, ShardsSplitTheClassAndAgreeOnTheJob) {
  for (const char* name : {"a.sh", "b.sh", "c.sh"}) put(here / "class" / name, "cat");
  grade("--no-sandbox");
  const std::string whole = grades();
  const json::value job = field("/job");
  std::string joined;
  for (int number = 1; number <= 4; ++number) {
    EXPECT_EQ(grade(fmt::format("--no-sandbox --resume --shard {}/4", number)).exit_code, 0);
    EXPECT_EQ(field("/shard/number"), number);
    EXPECT_EQ(field("/job"), job);
    EXPECT_TRUE(fs::exists(here / fmt::format("r.json.{}-of-4.journal", number)));
    joined += grades();
  }
  EXPECT_EQ(joined, whole);
  fs::rename(here / "class/c.sh", here / "class/d.sh");
  grade("--no-sandbox --shard 2/4");
  EXPECT_NE(field("/job"), job);
}

}  // namespace
}  // namespace gridjudge::testing
