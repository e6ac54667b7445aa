#pragma once

#include <gmock/gmock.h>

#include "support/sandbox.hpp"

namespace gridjudge::testing {

/// The three-file package `p`, whose task is to print the even numbers of a list, one a line. It
/// has 340 cases in all, so that a search soon ends.
class EvensPackage : public ::testing::Test {
 protected:
  static constexpr const char* kGrammar =
      "INT(1, 4, n) NEWLINE\nREP(n, SPACE) INT(1, 4) END NEWLINE\n";

  /// A solution that prints the numbers for which `test` holds.
  static std::string printing_if(std::string_view test) {
    return fmt::format(
        "#include <stdio.h>\nint main(void) {{\n  int n, x;\n  scanf(\"%d\", &n);\n  for (int i = "
        "0; i < n; ++i) {{\n"
        "    scanf(\"%d\", &x);\n    if ({}) printf(\"%d\\n\", x);\n  }}\n}}\n",
        test);
  }
  static std::string answer_to(const std::string& input) {
    std::string answer;
    for (const char digit : input.substr(1)) {
      if (digit == '2' || digit == '4') answer += {digit, '\n'};
    }
    return answer;
  }

  void SetUp() override {
    SKIP_WITHOUT_SANDBOX();
    here_.share_cache();
    add("problem.yaml", "problem_format_version: 2025-09\nlimits: {time_limit: 5}\n");
    add("input_validators/list.ctd", kGrammar);
    add("submissions/accepted/evens.c", printing_if("x % 2 == 0"));
  }
  void add(const std::string& name, std::string_view text) const { put(here_ / "p" / name, text); }

  /// Returns what it printed, on either stream.
  std::string call(const std::string& arguments, int exit_code = 0) const {
    const Outcome outcome = here_.shell("XDG_CACHE_HOME=$PWD/cache \"$0\" " + arguments);
    EXPECT_EQ(outcome.exit_code, exit_code) << arguments << '\n' << outcome;
    return outcome.out + outcome.err;
  }
  /// The counterexample's input, for a program that prints the numbers for which `test` holds.
  std::string counterexample_for(std::string_view test) const {
    put(here_ / "mine.c", printing_if(test));
    call("check p mine.c --report r.json", 1);
    return std::string(here_.read_json("r.json").at_pointer("/counterexample/input").as_string());
  }
  /// The inputs in a folder, each of which must have its right answer.
  std::vector<std::string> checked_inputs(const std::string& folder) const {
    std::vector<std::string> inputs;
    for (fs::path name : files_below(here_ / folder)) {
      if (name.extension() != ".in") continue;
      inputs.push_back(contents(here_ / folder / name));
      EXPECT_EQ(contents(here_ / folder / name.replace_extension(".ans")), answer_to(inputs.back()))
          << name;
    }
    return inputs;
  }

  Workspace here_;
};

}  // namespace gridjudge::testing
