#include <gtest/gtest.h>

#include "package/open/open_problem.hpp"
#include "problem/batch_solver.hpp"

namespace gridjudge::testing {
namespace {

using Complaints = std::vector<std::pair<std::string, std::string>>;

void expect_complaints(std::string_view problem, const Complaints& complaints,
                       bool strict = false) {
  for (const auto& [text, expected] : complaints) {
    const SolvedText solved =
        native_problem(problem).batch_solver().solve(text, {.strict = strict});
    ASSERT_EQ(solved.errors.size(), 1) << text;
    const std::string rendered = solved.errors[0].render("f");
    EXPECT_EQ(rendered.substr(0, rendered.find('\n')), "f:" + expected);
  }
}

TEST(Diagnostics, NameEveryRuleOfNewGame) {
  const std::string rows = "0 0 0 0\n0 0 0 0\n0 0 0 0\n";
  const std::string start = "4 4\n0 0 0 0\n" + rows + "1 1 1\n1 2 1\n1 3 1\n";
  expect_complaints(
      "17780",
      {{"3 4\n", "1:1: found '3', expected the board size N, from 4 to 12"},
       {"13 4\n", "1:1: found '13', expected the board size N, from 4 to 12"},
       {"4 3\n", "1:3: found '3', expected the number of pieces K, from 4 to 10"},
       {"4 11\n", "1:3: found '11', expected the number of pieces K, from 4 to 10"},
       {"4 4\n0 3 0 0\n" + rows, "2:3: found '3', expected a colour of row 1, from 0 to 2"},
       {"4 4\n0 0 0\n" + rows, "2:6: found the end of the line, expected a colour of row 1"},
       {"4 4\n0 0 0 0 0\n" + rows, "2:9: found '0', expected the end of the line"},
       {start + "5 1 1\n", "9:1: found '5', expected the row of piece 4, from 1 to 4"},
       {start + "2 0 1\n", "9:3: found '0', expected the column of piece 4, from 1 to 4"},
       {start + "2 1 5\n", "9:5: found '5', expected the direction of piece 4, from 1 to 4"},
       {start + "1 2 3\n",
        "9:1: found piece 4 on the cell of piece 2, expected every piece on a cell of its own"},
       {start, "9:1: found the end of the case, expected the row of piece 4"},
       {start + start + "2 2 1\n", "9:1: found the end of the case, expected the row of piece 4"},
       {start + "2 2 1\n3 3 1\n",
        "10:1: found '3', expected the end of the case, as its counts are used up"}});
}

TEST(Diagnostics, NameEveryRuleOfSnake) {
  expect_complaints(
      "3190",
      {{"1\n0\n1\n1 D\n", "1:1: found '1', expected the board size N, from 2 to 100"},
       {"101\n0\n1\n1 D\n", "1:1: found '101', expected the board size N, from 2 to 100"},
       {"2\n101\n", "2:1: found '101', expected the number of apples K, from 0 to 100"},
       {"2\n-1\n", "2:1: found '-1', expected the number of apples K, from 0 to 100"},
       {"2\n1\n3 1\n1\n1 D\n", "3:1: found '3', expected the row of apple 1, from 1 to 2"},
       {"2\n1\n2 0\n1\n1 D\n", "3:3: found '0', expected the column of apple 1, from 1 to 2"},
       {"2\n1\n1 1\n1\n1 D\n", "3:1: found an apple at 1 1, expected none where the snake starts"},
       {"2\n2\n1 2\n1 2\n1\n1 D\n",
        "4:1: found a second apple at 1 2, expected every apple on a cell of its own"},
       {"2\n0\n0\n", "3:1: found '0', expected the number of turns L, from 1 to 100"},
       {"2\n0\n101\n", "3:1: found '101', expected the number of turns L, from 1 to 100"},
       {"2\n0\n1\n0 D\n", "4:1: found '0', expected the second of turn 1, from 1 to 10000"},
       {"2\n0\n1\n10001 D\n", "4:1: found '10001', expected the second of turn 1, from 1 to 10000"},
       {"2\n0\n2\n5 D\n5 L\n", "5:1: found '5', expected a second after 5, that of turn 1"},
       {"2\n0\n1\n1 R\n", "4:3: found 'R', expected the side of turn 1, L (left) or D (right)"},
       {"4294967298\n0\n1\n1 D\n",
        "1:1: found '4294967298', expected the board size N, from 2 to 100"},
       {"2\n0\n1\n1\xA0"
        "D\n",
        "4:1: found the byte 0xA0, which is not UTF-8, expected the second of turn 1, from 1 to "
        "10000"},
       {"\r\n\r\n2\r\n0\r\n1\r\n\u00A01 R\r\n",
        "6:4: found 'R', expected the side of turn 1, L (left) or D (right)"}});
}

TEST(Diagnostics, StrictNamesTheFirstStrayByte) {
  expect_complaints(
      "3190",
      {{"2\r\n0\n1\n1 D\n",
        "1:2: found a carriage return, expected a line feed in the strict layout"},
       {"\uFEFF2\n0\n1\n1 D\n", "1:1: found a byte order mark, expected '2' in the strict layout"},
       {"2\n0\n1\n01 D\n", "4:1: found '0', expected '1' in the strict layout"},
       {"2\n0\n1\n1 d\n", "4:3: found 'd', expected 'D' in the strict layout"},
       {"2\n0\n1\n1 D",
        "4:4: found the end of the input, expected a line feed in the strict layout"},
       {"2\n0\n1\n1 D\n\n", "5:1: found a line feed, expected no blank row in the strict layout"}},
      true);
}

TEST(Diagnostics, ShowTheLineWithACaret) {
  const SolvedText solved =
      native_problem("snake").batch_solver().solve("2\n0\n1\n1\tD \x1b\n", {});
  EXPECT_EQ(solved.errors.at(0).render("f"),
            "f:4:5: found '\\x1B', expected the end of the line\n  1 D \\x1B\n      ^");
}

}  // namespace
}  // namespace gridjudge::testing
