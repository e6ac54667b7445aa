#include <gmock/gmock.h>

#include "core/text/characters.hpp"
#include "support/program.hpp"

namespace gridjudge::testing {
namespace {

using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

class Replay : public ::testing::Test {
 protected:
  /// A snake that runs straight into the wall, which it does in second `size`.
  static std::string straight(int size) { return std::to_string(size) + "\n0\n1\n9999 D\n"; }

  Outcome replay(std::vector<std::string> arguments, std::string_view input = "") const {
    arguments.insert(arguments.begin(), {"replay", "snake"});
    return here.gridjudge(arguments, input);
  }

  /// What the user sees on a terminal.
  std::string on_terminal(const std::string& environment) const {
    return here
        .shell("TERM=xterm " + environment + " script -qec \"'$0' replay snake game.in\" /dev/null")
        .out;
  }

  Workspace here;
  fs::path game = put(here.path() / "game.in", straight(100));
};

TEST_F(Replay, APipeGetsEveryStepAsPlainText) {
  const Outcome outcome = replay({"game.in"});
  EXPECT_EQ(outcome.exit_code, 0) << outcome;
  EXPECT_THAT(outcome.out, HasSubstr("second 50: The snake moves right to (1, 51)."));
  EXPECT_THAT(outcome.out, EndsWith("hits a wall, so the game ends in second 100.\nAnswer: 100\n"));
  EXPECT_THAT(outcome.out, Not(HasSubstr("\x1b")));
}

TEST_F(Replay, ATerminalGetsBothEndsInColourUnlessAskedNot) {
  const std::string coloured = on_terminal("NO_COLOR=");
  EXPECT_THAT(coloured, HasSubstr("\x1b["));
  EXPECT_THAT(coloured, HasSubstr("41 steps not shown"));
  const std::string plain = on_terminal("NO_COLOR=1");
  EXPECT_THAT(plain, HasSubstr("Answer: 100"));
  EXPECT_THAT(plain, Not(HasSubstr("\x1b")));
}

TEST_F(Replay, ShowsARangeOrTheLastSteps) {
  const std::string range = replay({"game.in", "--from", "7", "--to", "8"}).out;
  EXPECT_THAT(range, HasSubstr("... 7 steps not shown\n\nsecond 7:"));
  EXPECT_THAT(range, HasSubstr("... 92 steps not shown"));
  EXPECT_THAT(replay({"game.in", "--last", "2"}).out, HasSubstr("not shown\n\nsecond 99:"));
  EXPECT_EQ(replay({"game.in", "--from", "101"}).exit_code, 2);
  EXPECT_EQ(replay({"game.in", "--from", "8", "--to", "7"}).exit_code, 2);
}

TEST_F(Replay, PicksACaseFromAFileOrEitherLayout) {
  put(here.path() / "packed/inputs.txt", straight(3) + straight(4));
  put(here.path() / "packed/answers.txt", "3\n4\n");
  for (const auto& [name, size] : {std::pair{"first", 3}, std::pair{"second", 4}}) {
    put(here.path() / "files" / (std::string(name) + ".in"), straight(size));
    put(here.path() / "files" / (std::string(name) + ".ans"), std::to_string(size));
  }
  for (const char* source : {"packed", "packed/inputs.txt", "files"}) {
    EXPECT_THAT(replay({source, "--case", "2"}).out, EndsWith("Answer: 4\n")) << source;
    EXPECT_THAT(replay({source}).err, HasSubstr("holds 2 cases")) << source;
    const Outcome beyond = replay({source, "--case", "3"});
    EXPECT_EQ(beyond.exit_code, 2);
    EXPECT_THAT(beyond.err, HasSubstr("from 1 to 2"));
  }
  EXPECT_THAT(replay({"files", "--case", "second"}).out, EndsWith("Answer: 4\n"));
}

TEST_F(Replay, ReadsStandardInputAsPowerShellSavesIt) {
  const std::string saved = as_utf16(with_each_replaced(straight(100), "\n", "\r\n"));
  EXPECT_EQ(replay({"-"}, saved).out, replay({"game.in"}).out);
}

TEST_F(Replay, PlacesAnErrorInTheWholeFile) {
  put(here.path() / "two.in", straight(3) + straight(101));
  const Outcome outcome = replay({"two.in", "--case", "2"});
  EXPECT_EQ(outcome.exit_code, 1);
  EXPECT_THAT(outcome.err, StartsWith("two.in:5:1: "));
  EXPECT_EQ(replay({"-"}, "").exit_code, 2);
}

TEST_F(Replay, ReplacesItsOwnPageButNotTheInput) {
  EXPECT_EQ(replay({"game.in", "--html", "game.html"}).exit_code, 0);
  EXPECT_EQ(replay({"game.in", "--html", "game.html", "--last", "1"}).exit_code, 0);
  EXPECT_THAT(contents(here.path() / "game.html"), Not(HasSubstr("moves right")));
  EXPECT_EQ(replay({"game.in", "--html", "game.in"}).exit_code, 2);
  EXPECT_EQ(contents(game), straight(100));
}

}  // namespace
}  // namespace gridjudge::testing
