#include "problem/stored_cases.hpp"

#include <gtest/gtest.h>

#include "native/registry.hpp"
#include "problem/batch_solver.hpp"

namespace gridjudge::testing {
namespace {

TEST(Samples, BothSolversGiveTheOfficialAnswers) {
  int count = 0;
  for (const Problem& problem : all_problems()) {
    for (const NamedCase& sample : official_samples(problem)) {
      ++count;
      for (const Method method : {Method::engine, Method::reference}) {
        EXPECT_EQ(problem.rules.answer(sample.input, method) + '\n', sample.answer)
            << problem.id << " " << sample.name;
      }
    }
  }
  EXPECT_GE(count, 9);
}

}  // namespace
}  // namespace gridjudge::testing
