#include "package/open/library.hpp"

#include <gtest/gtest.h>

#include "dataset/dataset.hpp"
#include "package/open/open_problem.hpp"
#include "support/program.hpp"

namespace gridjudge::testing {
namespace {

TEST(Samples, BothSolversGiveTheOfficialAnswers) {
  int count = 0;
  for (const Problem& problem : native_problems()) {
    for (const NamedCase& sample : problem.contents.samples()) {
      ++count;
      for (const Method method : {Method::engine, Method::reference}) {
        EXPECT_EQ(problem.rules.answer(sample.input, method) + '\n', sample.answer)
            << problem.id << " " << sample.name;
      }
    }
  }
  EXPECT_GE(count, 9);
}

TEST(NativeProblems, HaveTheSamplesAndTheSuitesThatDatasetsHolds) {
  for (const Problem& problem : native_problems()) {
    for (const auto& [folder, cases] : {std::pair("samples", problem.contents.samples()),
                                        std::pair("suites", problem.contents.own_cases())}) {
      const Dataset stored = Dataset::open(source_path("datasets") / folder / problem.id, nullptr);
      ASSERT_EQ(stored.files().size(), cases.size());
      stored.for_each_case([&, &cases = cases](const TestCase& test) {
        EXPECT_EQ(test.input, cases[test.index].input) << test.file;
        EXPECT_EQ(test.answer, cases[test.index].answer) << test.file;
      });
    }
  }
}

TEST(NativeProblems, AreKnownByIdAndByTheNameOfTheirParts) {
  EXPECT_EQ(library_id_of("snake"), "3190");
  EXPECT_EQ(library_id_of("14499"), "14499");
  EXPECT_EQ(library_id_of(""), std::nullopt);
  EXPECT_EQ(native_problem("new-game").limits, (Limits{0.5, 512}));
  EXPECT_EQ(native_problem_with_id("14499"), nullptr);
}

// A user may change a copy in any way, and the engine would then answer for another problem.
TEST(NativeProblems, ServeOnlyTheLibrarysOwnPackage) {
  const SharedProblem copy =
      open_package(source_path("datasets/library/3190"), {.confinement = Confinement::none});
  EXPECT_EQ(copy->problem().id, "./3190");
  EXPECT_EQ(copy->problem().parts.batch_solver, nullptr);
}

}  // namespace
}  // namespace gridjudge::testing
