// How outputs are compared in a folder of tests that names no problem.

#include <gmock/gmock.h>

#include "support/sandbox.hpp"

namespace gridjudge::testing {
namespace {

using ::testing::HasSubstr;

class PlainFolder : public ::testing::Test {
 protected:
  PlainFolder() {
    put(here_ / "tests/1.in", "");
    put(here_ / "tests/1.ans", " 1.5\n2 3\n");
    put(here_ / "languages.json",
        R"({"text": {"extensions": [".txt"], "run": ["cat", "{source}"]}})");
  }

  /// `text` is an output as it stands, and a program that prints itself.
  Outcome grade(std::string_view text, const std::string& options) {
    put(here_ / "a.txt", text);
    return here_.shell(
        "exec \"$0\" grade tests --languages languages.json --cache cache --no-sandbox "
        "--time-limit 5 --report r.json " +
        options);
  }
  std::string verdict(std::string_view text, const std::string& options) {
    const Outcome outcome = grade(text, options);
    EXPECT_EQ(outcome.exit_code, 0) << outcome;
    return std::string(here_.read_json("r.json").at_pointer("/submissions/0/verdict").as_string());
  }

  Workspace here_;
};

TEST_F(PlainFolder, TheLayoutCountsUnlessOnlyTokensAreAskedFor) {
  for (const std::string kind : {"--programs a.txt", "--outputs a.txt"}) {
    SCOPED_TRACE(kind);
    EXPECT_EQ(verdict(" 1.5 \r\n2 3", kind), "AC");
    EXPECT_THAT(grade("1.5\n2 3\n", kind).out, HasSubstr("only the layout differs"));
    EXPECT_EQ(verdict(" 1.5 2\n3\n", kind), "WA");
    EXPECT_EQ(verdict("1.5 2\n3\n", kind + " --tokens-only"), "AC");
    EXPECT_EQ(verdict(" 1.51\n2 3\n", kind + " --float-tolerance 0.1"), "AC");
    EXPECT_EQ(verdict("1.51 2 3\n", kind + " --float-tolerance 0.1"), "WA");
    EXPECT_EQ(verdict("1.51 2 3\n", kind + " --float-tolerance 0.1 --tokens-only"), "AC");
  }
}

TEST_F(PlainFolder, ResultsOfOneRuleAreNotTakenForTheOther) {
  EXPECT_EQ(verdict("1.5 2 3\n", "--programs a.txt --tokens-only"), "AC");
  put(here_ / "b.txt", "");
  EXPECT_THAT(grade("1.5 2 3\n", "--programs b.txt --resume").err, HasSubstr("other data, rules"));
  EXPECT_EQ(verdict("1.5 2 3\n", "--programs a.txt --resume"), "WA");
}

TEST_F(PlainFolder, StrayBytesAreNotTakenForDebugOutput) {
  put(here_ / "languages.json",
      R"({"text": {"extensions": [".txt"], "run": ["bash", "{source}"]}})");
  const auto hint_on = [&](const std::string& rest) {
    return grade("printf ' 1.5\\n2 3" + rest + "'", "--programs a.txt").out;
  };
  for (const char* rest : {"\\n\\x90\\x7f", "\\n\\0\\0", "p\\x03\\n"})
    EXPECT_THAT(hint_on(rest), HasSubstr("may lack its terminator")) << rest;
  for (const char* rest : {"\\ndone\\n", "\\n\\e[31m끝\\e[0m\\n"})
    EXPECT_THAT(hint_on(rest), HasSubstr("print debug output to standard error")) << rest;
}

}  // namespace
}  // namespace gridjudge::testing
