#include <gmock/gmock.h>

#include "core/text/characters.hpp"
#include "support/sandbox.hpp"

namespace gridjudge::testing {
namespace {

/// A case whose answer was worked out from the rules, and a mistake to put into the solution.
struct LibraryProblem {
  const char* id;
  const char* input;
  const char* answer;
  const char* right;
  const char* wrong;
};

std::ostream& operator<<(std::ostream& out, const LibraryProblem& problem) {
  return out << problem.id;
}

constexpr std::array kLibrary{
    // The snake goes two cells to the right, and then leaves the board.
    LibraryProblem{"3190", "3\n0\n1\n9 L\n", "3\n", "turns.find(second)", "turns.find(second + 1)"},
    // Each piece in the row carries those before it one cell to the right.
    LibraryProblem{"17780", "4 4\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n1 1 1\n1 2 1\n1 3 1\n1 4 1\n",
                   "1\n", "turn <= kLastTurn", "turn < kLastTurn"},
    // The bottom takes the 5, the move south is off the map, and two more turn the die over.
    LibraryProblem{"14499", "1 4 0 0 4\n0 5 0 0\n1 4 1 1\n", "0\n0\n5\n", "next_column >= columns",
                   "next_column >= rows"},
    // It cleans (1,2) and (1,1), and backs into (1,2), from where it sees (1,3).
    LibraryProblem{"14503", "3 5\n1 2 0\n1 1 1 1 1\n1 0 0 0 1\n1 1 1 1 1\n", "3\n",
                   "room[row][column] != wall", "room[row][column] != wall && cleaned < 2000"},
    // Up, and then round the 3 to the other fish. It grows to 3, which is too small to eat the 3.
    LibraryProblem{"16236", "3\n1 3 1\n9 0 0\n0 0 0\n", "5\n", "a.column < b.column",
                   "a.column > b.column"},
    // Each piece in the row carries those before it one cell to the right.
    LibraryProblem{"17837", "4 4\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n1 1 1\n1 2 1\n1 3 1\n1 4 1\n",
                   "1\n", "turn <= 1000", "turn <= 1001"}};

class Library : public ::testing::TestWithParam<LibraryProblem> {};

TEST_P(Library, HasValidTestsThatCatchAMistakeAtOnce) {
  SKIP_WITHOUT_SANDBOX();
  const auto [id, input, answer, right, wrong] = GetParam();
  const Workspace here;
  const fs::path package = source_path("datasets/library") / id;
  EXPECT_EQ(here.gridjudge({"solve", id, "--cache", "cache"}, input).out, answer);
  const Outcome verified = here.gridjudge({"verify", package, "--cache", "cache"});
  EXPECT_EQ(verified.exit_code, 0) << verified;

  put(here / "mine.cpp",
      with_each_replaced(contents(package / "submissions/accepted/solution.cpp"), right, wrong));
  const Outcome checked = here.gridjudge(
      {"grade", package, "--programs", "mine.cpp", "--cache", "cache", "--report", "r.json"});
  EXPECT_THAT(here.read_json("r.json").at_pointer("/submissions/0/verdict"),
              ::testing::AnyOf("WA", "RE", "TLE"))
      << checked;
}

INSTANTIATE_TEST_SUITE_P(Problems, Library, ::testing::ValuesIn(kLibrary));

// README.md: from a grammar and a solution alone, `suite` catches 49 to 51 of Snake's 52 faults.
// The search never sees those faults. tools/scripts/measure-search.sh does the same for five seeds,
// and for New Game too.
TEST(SearchedSuite, CatchesAsManyOfSnakesFaultsAsTheReadmeSays) {
  SKIP_WITHOUT_SANDBOX();
  const Workspace here;
  for (const char* file : {"problem.yaml", "submissions/accepted/solution.cpp"})
    put(here / "p" / file, contents(source_path("datasets/library/3190") / file));
  put(here / "p/input_validators/snake.ctd",
      contents(source_path("tests/fixtures/grammars/snake.ctd")));
  const Outcome made =
      here.gridjudge({"suite", "p", "--seed", "1", "--out", "tests", "--cache", "cache"});
  ASSERT_EQ(made.exit_code, 0) << made;
  fs::remove(here / "tests/manifest.json");
  fs::remove_all(here / "tests/package");
  const Outcome audited =
      here.gridjudge({"audit", "tests", "--problem", "snake", "--report", "r.json"});
  ASSERT_EQ(audited.exit_code, 0) << audited;
  const json::value summary = here.read_json("r.json").at("summary");
  EXPECT_EQ(summary.at("cases"), 64);
  EXPECT_GE(summary.at("faults_caught").to_number<int>(), 49) << audited;
}

TEST(LibraryOfNewGame2, HasAGameThatEndsOnTheLastTurn) {
  std::string answers;
  const fs::path data = source_path("datasets/library/17837/data/secret");
  for (const fs::path name : files_below(data)) {
    if (name.extension() == ".ans") answers += "," + contents(data / name);
  }
  EXPECT_THAT(answers, ::testing::HasSubstr(",1000\n"));
}

}  // namespace
}  // namespace gridjudge::testing
