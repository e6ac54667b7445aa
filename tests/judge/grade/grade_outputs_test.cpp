#include "judge/grade/grade_outputs.hpp"

#include <gmock/gmock.h>

#include "core/random.hpp"
#include "core/text/characters.hpp"
#include "problem/checker.hpp"
#include "report/json/verdict_runs.hpp"
#include "support/files.hpp"

namespace gridjudge::testing {
namespace {

class Outputs : public ::testing::Test {
 protected:
  Outputs() { expect_answers({"9\n", "21\n", "-1\n"}); }

  void expect_answers(const std::vector<std::string>& answers,
                      std::vector<std::string> names = {}) {
    fs::remove_all(folder / "data");
    for (std::size_t i = 0; i < answers.size(); ++i) {
      if (names.size() == i) names.push_back(std::to_string(i + 1));
      put(folder / "data" / (names[i] + ".in"), "");
      put(folder / "data" / (names[i] + ".ans"), answers[i]);
    }
    Marking rules;
    if (minds_layout) rules.mind_layout();
    cases.emplace(dataset.emplace(Dataset::open(folder / "data", nullptr)), std::move(rules));
  }
  SubmissionResult grade_path(const fs::path& path) const {
    return grade_outputs(std::vector{submission_at(path)}, *cases, true)[0];
  }
  SubmissionResult grade(std::string_view text) const {
    return grade_path(put(folder / "a", text));
  }
  /// The verdicts, and the first failure's kind and answer.
  std::string summary(std::string_view text) const {
    const SubmissionResult result = grade(text);
    const FirstFailure failure = result.first_failure.value_or(FirstFailure{});
    return fmt::format("{} {} {}", encode_verdicts(result.verdicts), name_of(failure.mismatch),
                       failure.actual);
  }

  bool minds_layout = false;
  ScratchFolder folder;
  std::optional<Dataset> dataset;
  std::optional<CaseList> cases;
};

TEST_F(Outputs, PassHoweverTheyWereSaved) {
  for (const std::string& text : {std::string("9\n21\n-1"), std::string("\uFEFF9\r\n21\r\n-1\r\n"),
                                  as_utf16("9\r\n21\r\n-1\r\n"), std::string("\n 9 \n\n21\t-1\n\n"),
                                  std::string("9\r21\r-1\r")}) {
    EXPECT_EQ(summary(text), "3A none ") << text;
  }
}

TEST_F(Outputs, OneFileIsHeldToTheLayoutOfEachAnswer) {
  minds_layout = true;
  expect_answers({" *\n***\n", "1 2\n3 4\n", "", "\n  x\n"});
  const auto verdicts = [&](std::string_view text) {
    return encode_verdicts(grade(text).verdicts);
  };
  const std::string right = " *\n***\n1 2\n3 4\n\n  x\n";
  for (const std::string& text : {right, "\uFEFF" + with_each_replaced(right, "\n", " \r\n"),
                                  with_each_replaced(right, "\n", "\r"), as_utf16(right),
                                  with_each_replaced(right, " ", "\u00A0"),
                                  std::string(" *\n***\n\n\n 1   2\n3 4\n\n\n\n  x\n\n")}) {
    EXPECT_EQ(verdicts(text), "4A") << text;
  }
  EXPECT_EQ(verdicts("*\n***\n1 2\n3 4\n\n  x\n"), "W3A");
  EXPECT_EQ(verdicts("\n *\n***\n1 2\n3 4\n\n  x\n"), "W3A");
  EXPECT_EQ(verdicts(" *\n***\n1\n2 3 4\n\n  x\n"), "AW2A");
  EXPECT_EQ(verdicts(" *\n*** 1 2\n3 4\n\n  x\n"), "AW2A");
  EXPECT_EQ(verdicts(" *\n***\n1 2\n3 4\n  x\n"), "3AW");
  EXPECT_EQ(verdicts(" *\n***\n1 2\n3 4\n\n x\n"), "3AW");
  EXPECT_EQ(grade("*\n***\n1 2\n3 4\n\n  x\n").first_failure->hint, kLayoutHint);
}

TEST_F(Outputs, TheLayoutIsKeptAcrossThePiecesInWhichAFileIsRead) {
  minds_layout = true;
  std::string drawing;
  for (std::size_t row = 0; row < 700; ++row) drawing += std::string(700 - row, ' ') + "*\n";
  expect_answers({drawing});
  EXPECT_EQ(grade(with_each_replaced(drawing, "\n", "\r\n")).verdict, Verdict::ac);
  EXPECT_EQ(grade(drawing.erase(drawing.size() - 3, 1)).first_failure->line, 700);
}

TEST_F(Outputs, ExactlyTheChangedAnswersOfALongFileFail) {
  Random random(1);
  std::vector<std::string> answers;
  std::vector<std::string> names;
  for (int index = 0; index < 400; ++index) {
    const std::string digits(random.between(1, 500), '7');
    answers.push_back(random.pick(Words{digits + '\n', digits, ' ' + digits + " 1 \n\n", ""}));
    names.push_back(std::to_string(1000 + index));
  }
  for (const bool layout : {false, true}) {
    minds_layout = layout;
    expect_answers(answers, names);
    for (const int percent_wrong : {0, 2, 50}) {
      std::string text;
      std::vector<Verdict> expected;
      for (std::string answer : answers) {
        const bool is_wrong = !answer.empty() && random.percent(percent_wrong);
        if (is_wrong) answer.insert(answer.rfind('7') + 1, "7");
        text += answer.empty() || answer.ends_with('\n') ? answer : answer + '\n';
        expected.push_back(is_wrong ? Verdict::wa : Verdict::ac);
      }
      EXPECT_EQ(encode_verdicts(grade(text).verdicts), encode_verdicts(expected));
    }
  }
}

TEST_F(Outputs, AnswersWithoutALineBreakDoNotRunTogether) {
  expect_answers({"1", "2", "3", "4"});
  EXPECT_EQ(grade("1\n23\n4\n").passed, 1);
}

TEST_F(Outputs, TellKindsOfFailureApart) {
  EXPECT_EQ(summary("9\n22\n-1\n"), "AWA wrong 22");
  EXPECT_EQ(summary("9\n21\n"), "2AW missing ");
  EXPECT_EQ(summary(""), "3W missing ");
  EXPECT_EQ(summary("9\n21\n-1\n5\n"), "2AW extra -1\n5");
  for (const std::string token : {"09", "+9", "9.0", "nine"}) {
    EXPECT_EQ(summary(token + "\n21\n-1\n"), "W2A malformed " + token);
  }
  EXPECT_EQ(summary("9\xFF\n21\n-1\n"), "W2A malformed 9\uFFFD");
}

TEST_F(Outputs, KeepTheirPlaceAfterOneBadLine) {
  EXPECT_EQ(summary("9 9\n21\n-1\n"), "W2A extra 9 9");
  EXPECT_EQ(summary("9\n\n-1\n"), "AWA missing ");
  EXPECT_EQ(grade("9\nit is 21\n-1\n").failures.at(1).actual, "it is 21");
  // The token too many and the one too few even out.
  expect_answers({"1", "2", "3", "4", "5"});
  EXPECT_EQ(summary("1 7\n2\n3\n\n5\n"), "W2AWA extra 1 7");
}

TEST_F(Outputs, WithALineLeftOutAreToldSo) {
  EXPECT_THAT(grade("9\n-1\n").first_failure->hint, ::testing::HasSubstr("2 lines for 3 cases"));
  EXPECT_THAT(grade("9\n9\n21\n-1\n").first_failure->hint,
              ::testing::HasSubstr("4 lines for 3 cases"));
  EXPECT_EQ(grade("8 20 -1\n").first_failure->hint, "");
}

TEST_F(Outputs, MayHaveSeveralTokensACase) {
  expect_answers({"1 2\n3\n", "", "YES\n"});
  EXPECT_EQ(summary("1 2\n3\nYES\n"), "3A none ");
  EXPECT_EQ(summary("1 2\n4\nyes\n"), "WAW wrong 1 2\n4");
}

TEST_F(Outputs, AreReadAcrossPieces) {
  Random random(1);
  std::vector<std::string> answers(3000);
  std::string text;
  for (std::string& answer : answers) text += (answer = std::to_string(random.next())) + "\r\n";
  expect_answers(answers);
  EXPECT_EQ(summary(text), "3000A none ");
  EXPECT_EQ(summary(as_utf16(text)), "3000A none ");
  EXPECT_EQ(summary("x " + text), "W2999A malformed x " + answers[0]);
  EXPECT_EQ(grade(std::string(3 * kMiB, '7')).passed, 0);
}

TEST_F(Outputs, InAFolderArePairedByName) {
  expect_answers({"1", "2", "3", "4", "5", "6", "7", "8", "9", "10"});
  for (const std::string name : {"1", "2", "10"}) put(folder / "s/out" / (name + ".out"), name);
  put(folder / "s/out/3.out", "3 3");
  put(folder / "s/README", "");
  const SubmissionResult result = grade_path(folder / "s");
  EXPECT_EQ(encode_verdicts(result.verdicts), "2A7WA");
  EXPECT_THAT(result.mismatches, ::testing::ElementsAre(0, 0, 6, 1, 0, 0, 0));
}

TEST_F(Outputs, InASubfolderDoNotStandInForAnotherCase) {
  expect_answers({"1", "1", "1"}, {"a", "b", "deep/a"});
  put(folder / "s/b.out", "1");
  put(folder / "s/deep/a.out", "1");
  EXPECT_EQ(encode_verdicts(grade_path(folder / "s").verdicts), "W2A");
}

TEST_F(Outputs, ThatCannotBeFoundAreExplained) {
  put(folder / "s/a.txt", "9 21 -1");
  EXPECT_EQ(grade_path(folder / "s").verdict, Verdict::ac);
  put(folder / "s/b.txt", "9 21 -1");
  const SubmissionResult result = grade_path(folder / "s");
  EXPECT_EQ(result.verdict, Verdict::wa);
  EXPECT_THAT(result.message, ::testing::HasSubstr("found 2 files"));
}

}  // namespace
}  // namespace gridjudge::testing
