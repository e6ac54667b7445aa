#include "strength/search/search.hpp"

#include <algorithm>

#include <gmock/gmock.h>
#include <oneapi/tbb/task_arena.h>

#include "grammar/ctd_grammar.hpp"
#include "strength/search/goal_survey.hpp"
#include "strength/search/searched_suite.hpp"

namespace gridjudge {
namespace {

/// A problem that needs no program: a case is a row of 24 bits, and its answer is how many are set.
class BitCounting : public ::testing::Test, Rules, PackageContents {
 protected:
  static constexpr int kBits = 24;

  static std::string with_bits(std::initializer_list<int> places) {
    std::string text(kBits, '0');
    for (const int place : places) text[place] = '1';
    return text;
  }
  static std::string drawn(Random& random) {
    std::string text(kBits, '0');
    for (char& bit : text) bit = random.percent(50) ? '1' : '0';
    return text;
  }
  static std::string flipped(std::string text, Random& random) {
    char& bit = random.pick(text);
    bit = bit == '0' ? '1' : '0';
    return text;
  }
  static WrongProgram failing_on(std::string name,
                                 const std::function<bool(std::string_view)>& fails) {
    return {std::move(name),
            [fails](std::string_view input, std::string_view) { return fails(input); }};
  }
  static WrongProgram failing_on_bit(int place) {
    return failing_on(fmt::format("wrong/bit{}.c", place),
                      [place](std::string_view input) { return input[place] == '1'; });
  }
  static WrongProgram never_failing() {
    return failing_on("wrong/right.c", [](std::string_view) { return false; });
  }
  static Words inputs_of(const Suite& suite) {
    Words inputs(suite.cases.size());
    std::ranges::transform(suite.cases, inputs.begin(), &NamedCase::input);
    return inputs;
  }

  SolutionExaminer examiner_of(std::vector<WrongProgram> wrong,
                               const CtdGrammar* grammar = nullptr) const {
    return {problem_, grammar, nullptr, std::move(wrong)};
  }
  /// By the model, a second pays for some 6,000 cases.
  Words search(const Breeder& breeder, std::uint64_t seed, double seconds = 1) const {
    Words inputs;
    for (const Specimen& found :
         search_for_cases(examiner_of({}), breeder, own_cases_, seed, seconds))
      inputs.push_back(found.input);
    return inputs;
  }
  static std::vector<Specimen> pool_of(const Words& inputs) {
    std::vector<Specimen> pool;
    pool.reserve(inputs.size());
    for (const std::string& input : inputs) pool.push_back({input});
    return pool;
  }

  std::vector<NamedCase> samples_;
  std::vector<NamedCase> own_cases_;
  Problem problem_{.contents = *this, .rules = *this};
  Breeder breeder_{[](std::uint64_t, Random& random) { return drawn(random); }, flipped};

 private:
  std::optional<Diagnostic> validate(std::string_view /*input*/, bool /*strict*/) const override {
    return {};
  }
  std::string answer(std::string_view input, Method /*method*/) const override {
    return std::to_string(std::ranges::count(input, '1'));
  }
  const std::vector<NamedCase>& samples() const override { return samples_; }
  const std::vector<NamedCase>& own_cases() const override { return own_cases_; }
};

TEST_F(BitCounting, TheSearchFindsARecordThatBlindDrawsMiss) {
  // One draw in 16 million has every bit set.
  const std::string full(kBits, '1');
  EXPECT_THAT(search(breeder_, 1), ::testing::Contains(full));
  const Breeder blind{breeder_.fresh,
                      [](const std::string&, Random& random) { return drawn(random); }};
  EXPECT_THAT(search(blind, 1), ::testing::Not(::testing::Contains(full)));
}

TEST_F(BitCounting, TheSearchEndsWhenAProblemHasNoMoreCases) {
  own_cases_ = {{"secret/1", with_bits({1})}};
  const Breeder one_case{[](std::uint64_t, Random&) { return with_bits({}); },
                         [](const std::string& text, Random&) { return text; }};
  EXPECT_THAT(search(one_case, 1, 1e9),
              ::testing::UnorderedElementsAre(with_bits({}), with_bits({1})));
}

TEST_F(BitCounting, TheSeedAloneDecidesTheSearchAndTheSuite) {
  const SolutionExaminer examiner = examiner_of({failing_on_bit(3), never_failing()});
  const auto result = [&](std::uint64_t seed, int threads) {
    return tbb::task_arena(threads).execute([&] {
      const Words found = search(breeder_, seed, 0.3);
      return joined(found,
                    texts_of(select_suite(problem_, examiner, breeder_, pool_of(found), seed, 1)));
    });
  };
  const Words alone = result(5, 1);
  EXPECT_EQ(result(5, tbb::task_arena::automatic), alone);
  EXPECT_NE(result(6, 1), alone);
}

TEST_F(BitCounting, TheSurveyFindsTheCasesThatMeetAGoalAndBreedsOneWhereNoneDoes) {
  WrongProgram slow = failing_on_bit(0);
  slow.is_too_slow = true;
  const SolutionExaminer examiner =
      examiner_of({failing_on_bit(0), failing_on_bit(9), never_failing(), slow});
  std::vector<Specimen> pool{examiner.measure_or_drop(with_bits({0})),
                             examiner.measure_or_drop(with_bits({1})),
                             examiner.measure_or_drop(with_bits({0, 1}))};
  const std::vector<GoalFinding> findings = survey_goals(examiner, breeder_, pool, 1, 10);
  ASSERT_EQ(findings.size(), 4);
  EXPECT_THAT(findings[0].met_by, ::testing::UnorderedElementsAre(0, 2));
  EXPECT_THAT(findings[1].met_by, ::testing::ElementsAre(3));
  ASSERT_EQ(pool.size(), 4);
  EXPECT_EQ(pool[3].input[9], '1');
  EXPECT_THAT(findings[2].met_by, ::testing::IsEmpty());
  EXPECT_EQ(findings[2].tried, 3);
  // The machine's speed must have no say in which cases are chosen.
  EXPECT_EQ(findings[3].tried, 0);
}

TEST_F(BitCounting, TheSurveyBreedsNoSecondCopyOfACase) {
  int runs = 0;
  const SolutionExaminer examiner =
      examiner_of({failing_on("wrong/unsteady.c", [&](std::string_view) { return ++runs > 1; })});
  std::vector<Specimen> pool{examiner.measure_or_drop(with_bits({0}))};
  const Breeder copier{breeder_.fresh, [](const std::string& text, Random&) { return text; }};
  EXPECT_THAT(survey_goals(examiner, copier, pool, 1, 10).at(0).met_by, ::testing::ElementsAre(0));
  EXPECT_EQ(pool.size(), 1);
}

TEST_F(BitCounting, ASuiteHasItsSamplesFirstCatchesWhatItCanAndListsTheRest) {
  samples_ = {{"sample-a", with_bits({4, 5})},
              {"sample-b", with_bits({4, 5})},
              {"sample-c", with_bits({})}};
  own_cases_ = samples_;
  const Words found = search(breeder_, 1, 0.1);
  const Words rare{with_bits({0, 11, 23}), with_bits({0, 12, 23})};
  WrongProgram slow = failing_on_bit(4);
  slow.is_too_slow = true;
  const auto is_rare = [&](std::string_view input) { return input == rare[0] || input == rare[1]; };
  const SolutionExaminer examiner =
      examiner_of({failing_on("wrong/rare.c", is_rare), never_failing(), slow});
  const Suite suite =
      select_suite(problem_, examiner, breeder_, pool_of(joined(found, rare)), 1, 10);

  ASSERT_EQ(suite.cases.size(), kSuiteSize);
  EXPECT_EQ(suite.cases[0].name, "01-sample-1");
  EXPECT_EQ(suite.cases[0].answer, "2\n");
  EXPECT_EQ(suite.cases[1].name, "02-sample-2");
  EXPECT_EQ(suite.cases[1].input, with_bits({}));
  EXPECT_EQ(suite.cases[2].name, "03-catches-wrong-rare-c");
  EXPECT_THAT(inputs_of(suite), ::testing::IsSupersetOf(rare));
  EXPECT_THAT(suite.missed,
              ::testing::ElementsAre(::testing::Field(&Fault::name, "wrong/right.c")));
}

TEST_F(BitCounting, ASuiteListsTheBoundsOfTheGrammarThatNoCaseReaches) {
  const CtdGrammar grammar("number.ctd", "INT(1, 100) NEWLINE");
  const Breeder unchanging{{}, [](const std::string& text, Random&) { return text; }};
  const Suite suite =
      select_suite(problem_, examiner_of({}, &grammar), unchanging, pool_of({"50\n", "1\n"}), 1, 1);
  EXPECT_THAT(inputs_of(suite), ::testing::ElementsAre("1\n", "50\n"));
  EXPECT_THAT(suite.unreached,
              ::testing::ElementsAre(::testing::Field(&CoveragePoint::name, "highest-at-1-1")));
}

TEST_F(BitCounting, ALibrarySuiteHidesNoCaseThatIsPublished) {
  const std::string published = with_bits({1, 2, 3});
  samples_ = {{"sample-1", with_bits({})}};
  own_cases_ = {samples_[0], {"secret/1", published}};
  const auto inputs = [&] {
    return inputs_of(select_suite(problem_, examiner_of({}), breeder_,
                                  pool_of({with_bits({}), published}), 1, 1));
  };
  EXPECT_THAT(inputs(), ::testing::ElementsAre(with_bits({}), published));
  problem_.is_in_library = true;
  const Words hidden = inputs();
  EXPECT_EQ(hidden.at(0), with_bits({}));
  EXPECT_GT(hidden.size(), 1) << "variations stand in for the published case";
  EXPECT_THAT(hidden, ::testing::Not(::testing::Contains(published)));
}

}  // namespace
}  // namespace gridjudge
