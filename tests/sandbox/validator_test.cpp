// Given files, feedback and dialogues. Every program here ends by itself within seconds.

#include <csignal>

#include <gmock/gmock.h>

#include "sandbox/sandbox.hpp"
#include "support/sandbox.hpp"

namespace gridjudge::testing {
namespace {

using Feedback = std::map<std::string, std::string>;

// The validator holds the number in its file `input`, and answers guesses. The program bisects.
constexpr std::string_view kGuessingGame = R"(#include <stdio.h>
#include <time.h>
int main(int count, char **words) {
  setvbuf(stdout, 0, _IOLBF, 0);
  int secret, guess, sign = 1, low = 1, high = 1000;
  if (words[1][0] == 'p') {
    freopen("/dev/stdin", "r", stdin);
    while (sign != 0) {
      printf("%d\n", guess = (low + high) / 2);
      if (scanf("%d", &sign) != 1) return 1;
      if (sign > 0) low = guess + 1; else high = guess - 1;
    }
    return 0;
  }
  fscanf(fopen("input", "r"), "%d", &secret);
  while (count > 2 && clock() < CLOCKS_PER_SEC) {}
  FILE *log = fopen("feedback/log", "w");
  while (scanf("%d", &guess) == 1) {
    fprintf(log, "%d ", guess);
    printf("%d\n", sign = (secret > guess) - (secret < guess));
  }
  return sign == 0 ? 42 : 43;
})";

class Validators : public ::testing::TestWithParam<Confinement> {
 protected:
  void SetUp() override {
    SKIP_UNLESS_CONFINED_BY(GetParam());
    fs::permissions(folder.path(), fs::perms::all);
  }

  static Words bash(const std::string& script) { return {"/bin/bash", "-c", script}; }
  ProgramRun check(const std::string& script, const GivenFiles& files = {{"input", "1"}}) {
    return validator.run(bash(script), "output", limits, files);
  }
  Dialogue talk(const Words& program_command, const Words& validator_command,
                int accepting_code = 0) {
    return run_dialogue({program, program_command, program_limits},
                        {validator, validator_command, limits, {{"input", "625"}}}, accepting_code);
  }
  std::string build_game() {
    EXPECT_EQ(
        Process({"gcc", "-w", put(folder / "game.c", kGuessingGame), "-o", "game"}, folder.path())
            .wait()
            .exit_code,
        0);
    return plan.visible_program_folder() / "game";
  }

  ScratchFolder folder;
  SandboxPlan plan{
      .confinement = GetParam(), .program_folder = folder.path(), .scratch_bytes = kMiB};
  Sandbox program{plan};
  Sandbox validator{plan};
  RunLimits limits{.cpu_seconds = 10, .wall_seconds = 20};
  RunLimits program_limits = limits;
};

INSTANTIATE_TEST_SUITE_P(Sandbox, Validators, kEveryConfinement, confinement_name);

TEST_P(Validators, GetFilesAndGiveFeedback) {
  const ProgramRun run = check("cat in ans - >feedback/new; echo -n 2 >>feedback/state",
                               {{"in", "a"}, {"ans", "b"}, {"feedback/state", "1"}});
  EXPECT_EQ(run.feedback, (Feedback{{"new", "aboutput"}, {"state", "12"}}));
  EXPECT_EQ(check("wc -c <in", {{"in", std::string(70 * kMiB, 'x')}}).output, "73400320\n");
  EXPECT_THROW(check("true", {{"../outside", ""}}), MachineError);
}

TEST_P(Validators, KeepTheirSandboxButNoFiles) {
  // A new sandbox would repeat the process id, or have another supervisor.
  const std::string who = plan.has_own_root() ? "test $$ -gt 2; echo $?" : "echo $PPID";
  const std::string first = check(who + "; mkdir -p a/b feedback/c; echo 2 >input").output;
  EXPECT_EQ(check(who).output, plan.has_own_root() ? "0\n" : first);
  EXPECT_EQ(check("find . | sort; cat input").output, ".\n./feedback\n./input\n1");
  EXPECT_EQ(check("ls -A", {}).output, "");
}

TEST_P(Validators, GiveBackOnlyRegularFilesUpToTheLimit) {
  const std::string secret = put(folder / "secret", "secret");
  EXPECT_EQ(check("cd feedback; mkfifo pipe; mkdir folder; : >file; ln -s " + secret).feedback,
            (Feedback{{"file", ""}}));
  EXPECT_EQ(check("rmdir feedback; ln -s " + folder.path().string() + " feedback").feedback,
            Feedback{});
  EXPECT_EQ(contents(secret), "secret");
  limits.output_bytes = 3;
  const ProgramRun run = check("echo 12345 >feedback/long");
  EXPECT_EQ(run.stopped_by, Limit::output);
  EXPECT_EQ(run.feedback, (Feedback{{"long", "123"}}));
}

TEST_P(Validators, PlayAGameAgainAndAgain) {
  const std::string game = build_game();
  for (int round = 0; round < 20; ++round) {
    const Dialogue dialogue = talk({game, "program"}, {game, "validator"}, 42);
    EXPECT_TRUE(dialogue.program.succeeded());
    EXPECT_EQ(dialogue.validator.exit_code, 42);
    EXPECT_EQ(dialogue.validator.feedback, (Feedback{{"log", "500 750 625 "}}));
    EXPECT_FALSE(dialogue.validator_ended_first);
  }
}

TEST_P(Validators, AreWaitedForAtNoCostToTheProgram) {
  const std::string game = build_game();
  program_limits.wall_seconds = 0.6;
  EXPECT_TRUE(talk({game, "program"}, {game, "validator", "slow"}, 42).program.succeeded());
}

TEST_P(Validators, EndFirstUnlessTheyWaitForTheProgram) {
  const Words crash = bash("echo wrong; exit 1");
  EXPECT_TRUE(
      talk(crash, bash("read; for i in {1..30000}; do :; done; exit 43")).validator_ended_first);
  EXPECT_FALSE(talk(crash, bash("read; read; exit 43")).validator_ended_first);
  // Closing its output early tells the other side nothing.
  EXPECT_TRUE(talk(bash("read"), bash("exec >&-; sleep 0.1")).validator_ended_first);
}

TEST_P(Validators, AndProgramsMayTalkToOneWhoHasLeft) {
  const Words says_much = bash("cat; head -c 5000000 /dev/zero");
  EXPECT_TRUE(talk(bash("true"), says_much).validator.succeeded());
  EXPECT_TRUE(talk(bash("cat; echo bye"), bash("true")).program.succeeded());
  EXPECT_EQ(talk(bash("cat; exec head -c 5000000 /dev/zero"), bash("true")).program.signal,
            SIGPIPE);
}

TEST_P(Validators, DoNotWaitForAProgramThatTheyRejected) {
  EXPECT_EQ(talk(bash("sleep 5; exit 7"), bash("exit 43")).program.exit_code, 0);
  EXPECT_EQ(talk(bash("sleep 0.1; exit 7"), bash("exit 0")).program.exit_code, 7);
}

TEST_P(Validators, OutlastADeadlock) {
  program_limits.wall_seconds = 1;
  limits.wall_seconds = 0.9;
  const Dialogue dialogue = talk(bash("read -t 20"), bash("read -t 20; exit 43"));
  EXPECT_EQ(dialogue.program.stopped_by, Limit::wall);
  EXPECT_EQ(dialogue.validator.exit_code, 43);
  EXPECT_FALSE(dialogue.validator_ended_first);
}

TEST_P(Validators, LeaveNoPipeAndNoRunBehind) {
  EXPECT_THROW(talk({"/no/such/program"}, bash("sleep 10")), MachineError);
  const Words list = bash("exec ls /proc/self/fd >&2");
  const Dialogue dialogue = talk(list, list);
  EXPECT_EQ(dialogue.program.errors, "0\n1\n2\n3\n");  // The last is the folder that ls reads.
  EXPECT_EQ(dialogue.validator.errors, "0\n1\n2\n3\n");
}

}  // namespace
}  // namespace gridjudge::testing
