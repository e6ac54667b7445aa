// A stand-in for sbatch runs each job at once. `make test-slurm` uses the real one.

#include <gmock/gmock.h>

#include "support/program.hpp"
#include "without_timings.hpp"

namespace gridjudge::testing {
namespace {

using ::testing::ContainsRegex;
using ::testing::HasSubstr;

constexpr std::string_view kInstantSbatch = R"(#!/bin/bash
echo "$*" >>calls
[[ -n $REFUSE && $* == *$REFUSE* ]] && exit 1
tasks=1
for word; do
  case $word in
    --array=1-*) tasks=${word#*1-} ;;
    --output=*) log=${word#*=} ;;
  esac
done
for task in $(seq "$tasks"); do
  [[ $task == "$DIES" ]] || SLURM_ARRAY_TASK_ID=$task env -C / sh "$word" &>>"${log/\%a/$task}"
done
echo "$(wc -l <calls);cluster"
)";

class Slurm : public ::testing::Test {
 protected:
  Slurm() {
    put(here / "bin/sbatch", kInstantSbatch);
    put(here / "bin/scancel", "#!/bin/sh\necho cancel $1 >>calls\n");
    here.shell("chmod +x bin/*; \"$0\" generate snake --out data --count 4");
  }
  Outcome submit(const std::string& words, const std::string& variables = "") const {
    return here.shell(variables + " PATH=$PWD/bin:$PATH \"$0\" slurm --shards 2 --report r.json " +
                      words);
  }

  Workspace here;
};

TEST_F(Slurm, SubmitsAnArrayAndAMergeThatDependsOnIt) {
  const Outcome outcome = submit("--sbatch partition=short time=5 -- run data --threads 3");
  ASSERT_EQ(outcome.exit_code, 0) << outcome;
  EXPECT_THAT(contents(here / "calls"),
              ContainsRegex("--requeue .*--array=1-2 --cpus-per-task=3 --partition=short --time=5 "
                            ".*\n.*--partition=short .*--dependency=afterany:1 "));
  here.shell("\"$0\" run data --report whole.json");
  EXPECT_EQ(without_timings(here.read_json("r.json")),
            without_timings(here.read_json("whole.json")));
}

TEST_F(Slurm, NamesStayTextAndWaitGivesTheExitCode) {
  const std::string name = "it's \"$(touch made)\" *";
  put(here / "data/answers.txt", "0\n0\n0\n0\n");
  fs::rename(here / "data", here / name);
  const Outcome outcome = submit("--wait -- run it*");
  EXPECT_EQ(outcome.exit_code, 1);
  EXPECT_THAT(outcome.out, HasSubstr(name + ": 0 of 4 cases passed"));
  EXPECT_FALSE(fs::exists(here / "made"));
}

TEST_F(Slurm, AnOldShardDoesNotStandInForATaskThatDied) {
  ASSERT_EQ(submit("--wait -- run data").exit_code, 0);
  const Outcome outcome = submit("--wait -- run data", "DIES=2");
  EXPECT_EQ(outcome.exit_code, 3);
  EXPECT_THAT(outcome.out, HasSubstr("missing shard 2/2"));
}

TEST_F(Slurm, OnlyARequeuedTaskResumes) {
  put(here / "languages", R"({"sh": {"extensions": [".sh"], "run": ["bash", "{source}"]}})");
  put(here / "class/a.sh", "echo -n x >>" + (here / "runs").string());
  const std::string call =
      "-- grade data --programs class --languages languages --no-sandbox --cache cache";
  submit(call);
  submit(call, "SLURM_RESTART_COUNT=1");
  EXPECT_EQ(contents(here / "runs"), "xxxx");
  submit(call);
  EXPECT_EQ(contents(here / "runs"), "xxxxxxxx");
}

TEST_F(Slurm, ARefusedMergeCancelsTheArray) {
  EXPECT_EQ(submit("-- run data", "REFUSE=--dependency").exit_code, 2);
  EXPECT_THAT(contents(here / "calls"), HasSubstr("cancel 1\n"));
}

TEST_F(Slurm, ABadCallIsNotSubmitted) {
  for (const std::string call : {"solve snake", "run absent", "run data --bogus", "grade data",
                                 "run data --report x", "grade data --programs absent"}) {
    EXPECT_EQ(submit("-- " + call).exit_code, 2) << call;
  }
  EXPECT_FALSE(fs::exists(here / "calls"));
  EXPECT_THAT(here.shell("PATH=/absent \"$0\" slurm --shards 2 -- run data").err,
              HasSubstr("sbatch is not on the PATH"));
}

}  // namespace
}  // namespace gridjudge::testing
