#include "report/terminal/replay.hpp"

#include <sstream>

#include <gmock/gmock.h>

#include "package/open/open_problem.hpp"
#include "problem/problem.hpp"

namespace gridjudge {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

// Three apples make the snake four long, and it then turns in a square, into its tail.
constexpr std::string_view kTailBite = "3\n3\n1 2\n2 2\n2 1\n3\n1 D\n2 D\n3 D\n";

// Piece 1 lands on 2, which carries it to red. Piece 3 is stuck between the edge and blue.
constexpr std::string_view kEveryRule =
    "4 4\n0 0 1 0\n0 0 0 0\n0 2 0 0\n0 0 0 0\n1 1 1\n1 2 1\n3 1 2\n4 4 4\n";

Story story_of(std::string_view problem, std::string_view input) {
  return native_problem(problem).narrator().tell(input);
}

std::string drawing_of(const Story& story, const StepChoice& choice, Ink ink = Ink::plain) {
  std::string text;
  draw_replay(story, choose_frames(story, choice), ink, [&](auto piece) { text += piece; });
  return text;
}

TEST(Narrator, ReachesTheOfficialAnswers) {
  for (const Problem& problem : native_problems()) {
    for (const NamedCase& sample : problem.contents.samples()) {
      const Story story = problem.narrator().tell(sample.input);
      EXPECT_EQ(story.answer + '\n', sample.answer) << sample.name;
      EXPECT_EQ(story.steps.back().time, story.answer == "-1" ? 1000 : std::stoi(story.answer))
          << sample.name;
    }
  }
}

TEST(Narrator, TellsEachRuleOfNewGame) {
  const Story story = story_of("new-game", kEveryRule);
  std::vector<std::string> events;
  for (const Frame& frame : choose_frames(story, {.from_time = 1, .to_time = 1})) {
    events.push_back(frame.step.event);
  }
  EXPECT_THAT(
      events,
      ElementsAre("Piece 1 moves right to (1, 2), onto piece 2.",
                  "Piece 2 carries 1 piece right to red (1, 3); the moving pieces are reversed.",
                  "Piece 3 faces the edge, turns around and stays, now facing blue.",
                  "Piece 4 faces the edge, turns around and moves up to (3, 4)."));
}

TEST(TerminalReplay, DrawsColoursStacksAndDirections) {
  EXPECT_THAT(drawing_of(story_of("new-game", kEveryRule), {.to_time = 1, .first = 0, .last = 1}),
              HasSubstr("     1       2       3       4\n"
                        "   1 .       .       R1>2>   .\n"
                        "   2 .       .       .       .\n"
                        "   3 .3>     B       .       .4^\n"
                        "   4 .       .       .       .\n"));
}

TEST(TerminalReplay, DrawsTheSnakeAndSaysWhyItDied) {
  EXPECT_THAT(drawing_of(story_of("snake", kTailBite), {.first = 0, .last = 1}),
              HasSubstr("... 4 steps not shown\n\n"
                        "second 4: The head runs up into the tail at (1, 1).\n"
                        "       1 2 3\n"
                        "     # # # # #\n"
                        "   1 # X o . #\n"
                        "   2 # ^ o . #\n"
                        "   3 # . . . #\n"
                        "     # # # # #\n\n"
                        "The snake hits its tail, which has not moved yet, so the game ends in "
                        "second 4.\nAnswer: 4\n"));
}

TEST(TerminalReplay, TheTailFollowsAndAnEatenAppleIsGone) {
  EXPECT_THAT(
      drawing_of(story_of("snake", "5\n2\n1 2\n1 5\n1\n9 D\n"), {.from_time = 3, .to_time = 3}),
      HasSubstr("   1 # . . o > @ #\n"));
}

TEST(TerminalReplay, KeepsTheHeadOnViewOnTheLargestBoard) {
  const Story story = story_of("snake", "100\n0\n2\n99 D\n198 D\n");
  for (int second = 1; second < std::stoi(story.answer); ++second) {
    const std::string text = drawing_of(story, {.from_time = second, .to_time = second});
    const std::size_t top = text.find('\n', text.find("\nsecond ") + 1) + 1;
    std::istringstream board(text.substr(top, text.find("\n\n", top) - top));
    int lines = 0;
    int heads = 0;
    for (std::string line; std::getline(board, line); ++lines) {
      ASSERT_LE(line.size(), 80) << text;
      heads += line.find_first_of("<>^v") != std::string::npos ? 1 : 0;
    }
    ASSERT_LE(lines, 21) << text;
    ASSERT_EQ(heads, 1) << text;
  }
}

TEST(TerminalReplay, UsesEscapesOnlyForColour) {
  const Story story = story_of("new-game", kEveryRule);
  EXPECT_THAT(drawing_of(story, {.to_time = 2}), Not(HasSubstr("\x1b")));
  EXPECT_THAT(drawing_of(story, {.to_time = 2}, Ink::colour), HasSubstr("\x1b[97;41mR1>2>"));
}

TEST(Storyboard, LeavingStepsOutChangesNoPicture) {
  for (const Problem& problem : native_problems()) {
    for (const NamedCase& sample : problem.contents.samples()) {
      const Story story = problem.narrator().tell(sample.input);
      Scene played;
      Scene shown;
      std::size_t next = 0;
      const auto frames = choose_frames(story, {.from_time = 1, .first = 1, .last = 2});
      ASSERT_EQ(frames.size(), 3);
      for (const Frame& frame : frames) {
        while (next <= frame.number) played.apply(story.steps[next++]);
        shown.apply(frame.step);
        EXPECT_TRUE(shown.changes_since(played).empty()) << sample.name << ' ' << frame.number;
      }
      EXPECT_EQ(next, story.steps.size());
    }
  }
}

}  // namespace
}  // namespace gridjudge
