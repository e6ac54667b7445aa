#include <gtest/gtest.h>

#include "native/new_game/parts.hpp"
#include "native/new_game/rules/text.hpp"
#include "native/scanner_rules.hpp"

namespace gridjudge::new_game {
namespace {

TEST(NewGameScanner, AcceptsValidCasesInTheExactLayout) {
  testing::expect_scanner_accepts<Case>(testing::exact_cases(native_problem("new-game")));
}

TEST(NewGameScanner, DeclinesOtherLayouts) {
  for (const NamedCase& sample : native_problem("new-game").contents.samples()) {
    testing::expect_scanner_declines<Case>(testing::other_layouts(sample.input));
  }
}

}  // namespace
}  // namespace gridjudge::new_game
