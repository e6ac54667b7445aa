#include <gmock/gmock.h>

#include "core/text/characters.hpp"
#include "support/program.hpp"

namespace gridjudge::testing {
namespace {

using ::testing::HasSubstr;

TEST(Usage, EveryCommandHasHelpWithAnExample) {
  const Workspace work;
  const std::string help = work.gridjudge({"--help"}).out;
  std::string_view list = std::string_view(help).substr(help.find("Commands:"));
  take_line(list);
  int commands = 0;
  for (auto line = take_line(list); !line.empty(); line = take_line(list), ++commands) {
    const std::string name(take_token(line));
    const Outcome outcome = work.gridjudge({name, "--help"});
    EXPECT_EQ(outcome.exit_code, 0);
    EXPECT_THAT(outcome.out, ::testing::ContainsRegex("Examples?:\n.*gridjudge " + name));
  }
  EXPECT_GE(commands, 4);
  EXPECT_THAT(work.gridjudge({"--version"}).out, ::testing::MatchesRegex("gridjudge [0-9.]+\n"));
}

TEST(Usage, ABadCallExitsTwoAndSaysWhy) {
  const Workspace work;
  const std::vector<std::pair<std::vector<std::string>, std::string>> calls = {
      {{}, "a command is missing"},
      {{"slove"}, "did you mean 'solve'?"},
      {{"solve"}, "PROBLEM is missing"},
      {{"solve", "1000"}, "the problems are 17780 (new-game), 3190 (snake)"},
      {{"solve", "snake", "a", "b"}, "'b' is one argument too many"},
      {{"solve", "snake", "absent"}, "absent: cannot open: No such file"},
      {{"solve", "snake", "."}, ".: cannot read: Is a directory"},
      {{"solve", "snake", "--thread", "1"}, "did you mean '--threads'?"},
      {{"solve", "snake", "--threads", "0"}, "found '0', expected a whole number from 1"},
      {{"solve", "snake", "--engine", "fast"}, "expected one of tuned|reference"},
      {{"check", "snake", "a.c", "--build-time-limit", "0"}, "--build-time-limit: found '0'"},
      {{"generate", "snake"}, "--out DIR is missing"},
      {{"generate", "snake", "--out", "--force"}, "--out"},
      {{"generate", "snake", "--out", "d", "--count", "-1"}, "found '-1'"},
      {{"generate", "snake", "--out", "d", "--seed", "-1"}, "found '-1'"},
      {{"generate", "snake", "--out", "d", "--set", "N=1"}, "N=2..100"},
      {{"generate", "snake", "--out", "d", "--out", "e"}, "more than once"},
      {{"generate", "snake", "--out", "d", "--profile", "nonesuch"}, "nonesuch"},
      {{"run", "absent"}, "absent: cannot open the dataset"},
  };
  for (const auto& [words, message] : calls) {
    const Outcome outcome = work.gridjudge(words);
    EXPECT_EQ(outcome.exit_code, 2) << outcome;
    EXPECT_THAT(outcome.err, HasSubstr(message));
    EXPECT_EQ(outcome.out, "");
  }
  EXPECT_TRUE(fs::is_empty(work.path()));
}

TEST(Usage, AnUnknownLanguageIsRefusedWithTheKnownOnes) {
  const Workspace work;
  put(work / "a.py", "");
  const Outcome outcome = work.gridjudge({"check", "--language", "pypy,cobol", "snake", "a.py"});
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_THAT(outcome.err,
              HasSubstr("found 'cobol', expected one of c, cgmp, cpp, cppgmp, csharp, go,"));
}

TEST(Usage, AFailedWriteExitsThree) {
  const Outcome outcome =
      Workspace().shell(R"(printf '2\n0\n1\n1 D\n' | "$0" solve snake >/dev/full)");
  EXPECT_EQ(outcome.exit_code, 3);
  EXPECT_THAT(outcome.err, HasSubstr("No space left"));
}

}  // namespace
}  // namespace gridjudge::testing
