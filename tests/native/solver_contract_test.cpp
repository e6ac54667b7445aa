// What must hold for every registered problem, on every SIMD target that this machine can run.

#include <gtest/gtest.h>

#include "core/random.hpp"
#include "core/text/characters.hpp"
#include "native/parser_rules.hpp"
#include "native/simd_targets.hpp"
#include "package/open/open_problem.hpp"
#include "problem/case_supply.hpp"
#include "problem/generator.hpp"
#include "problem/problem.hpp"
#include "support/files.hpp"

namespace gridjudge::testing {
namespace {

class SolverContract : public ::testing::TestWithParam<std::size_t> {
 protected:
  const Problem& problem = native_problems()[GetParam()];
};

TEST_P(SolverContract, TheEngineAgreesWithTheReference) {
  constexpr std::size_t kCases = 8000;
  const std::string text = CaseSupply(problem, 7).mixed(0, kCases);
  // Trailing spaces send the reference's cases through the line reader, so nothing is shared.
  const SolvedText expected = problem.batch_solver().solve(with_each_replaced(text, "\n", " \n"),
                                                           {.method = Method::reference});
  ASSERT_EQ(expected.cases.size(), kCases);
  ASSERT_TRUE(expected.errors.empty());
  on_every_simd_target([&] {
    const SolvedText actual = problem.batch_solver().solve(text, {.strict = true});
    ASSERT_TRUE(actual.errors.empty());
    ASSERT_EQ(actual.cases.size(), expected.cases.size());
    for (std::size_t i = 0; i < actual.cases.size(); ++i) {
      ASSERT_EQ(actual.cases[i].answer, expected.cases[i].answer) << actual.text_of(i, text);
    }
  });
}

TEST_P(SolverContract, TheScannerAndTheLineReaderAgreeOnDamagedCases) {
  using namespace std::string_view_literals;
  constexpr auto kBytes = "0000111223456789  \n\n\r\tLDl/:-\x1b\xB0\0"sv;
  std::vector<std::string> cases(500);
  for (std::size_t i = 0; i < cases.size(); ++i) cases[i] = CaseSupply(problem, 3).mixed(3 * i, 2);
  on_every_simd_target([&] {
    Random random(11);
    for (int batch = 0; batch < 1500; ++batch) {
      std::string text = cases[batch % cases.size()];
      for (int edits = random.between(1, 2); edits > 0; --edits) {
        const int place = random.below(static_cast<int>(text.size()));
        const int kind = random.below(4);
        text.replace(place, kind == 0 ? 0 : 1, kind == 1 ? 0 : 1, random.pick(kBytes));
      }
      ASSERT_EQ(broken_parser_rule(problem.batch_solver(), text), "") << text;
    }
  });
}

TEST_P(SolverContract, EveryTruncationIsInvalid) {
  for (const NamedCase& sample : problem.contents.samples()) {
    for (std::size_t length = 0; length + 1 < sample.input.size(); ++length) {
      EXPECT_TRUE(problem.rules.validate(sample.input.substr(0, length))) << sample.name << length;
    }
  }
}

TEST_P(SolverContract, OnlyTheFirstLineOfACaseLooksLikeAStart) {
  for (int batch = 0; batch < 8; ++batch) {
    const std::string text = CaseSupply(problem, 5).mixed(40 * batch, 40);
    std::vector<std::size_t> expected{0};
    for (const SolvedCase& one : problem.batch_solver().solve(text, {}).cases)
      expected.push_back(one.end);
    expected.pop_back();
    std::vector<std::size_t> starts;
    for (std::size_t line = 0; line < text.size(); line = text.find('\n', line) + 1) {
      if (problem.batch_solver().starts_case(std::string_view(text).substr(line)))
        starts.push_back(line);
    }
    EXPECT_EQ(starts, expected);
  }
}

INSTANTIATE_TEST_SUITE_P(Problems, SolverContract,
                         ::testing::Range<std::size_t>(0, native_problems().size()),
                         [](const auto& test) {
                           return std::string(native_problems()[test.param].id);
                         });

}  // namespace
}  // namespace gridjudge::testing
