#include "grammar/landmarks.hpp"

#include "grammar/grammars.hpp"

namespace gridjudge::testing {
namespace {

using ::testing::ElementsAre;

class Landmarks : public ::testing::Test {
 protected:
  std::vector<std::string> reached_by(std::string_view text) const {
    const std::vector<bool> reaches = grammar::survey(list, all, text).reaches;
    std::vector<std::string> names;
    for (std::size_t at = 0; at < all.size(); ++at) {
      if (reaches[at]) names.push_back(all[at].name);
    }
    return names;
  }

  CtdGrammar list{"g.ctd", "INT(0, 3, n)\nREP(n) SPACE\nINT(1, 9) END"};
  std::vector<grammar::Landmark> all = grammar::landmarks_of(list.syntax());
};

TEST_F(Landmarks, AreTheBoundsAndTheOuterRounds) {
  EXPECT_THAT(reached_by("0"), ElementsAre("lowest-at-1-1"));
  EXPECT_THAT(reached_by("2 5 1"),
              ElementsAre("first-round-at-2-1", "last-round-at-2-1", "lowest-at-3-1"));
  EXPECT_THAT(reached_by("3 5 9 5"),
              ElementsAre("highest-at-1-1", "first-round-at-2-1", "last-round-at-2-1",
                          "first-of-most-at-2-1", "last-of-most-at-2-1", "highest-at-3-1"));
}

TEST_F(Landmarks, ChangeOrDropOnlyTheirRound) {
  const auto last = std::ranges::find(all, "last-round-at-2-1", &grammar::Landmark::name);
  EXPECT_THAT(grammar::with_round_changed(list, *last, "3 4 5 6"),
              ElementsAre(::testing::MatchesRegex("3 4 5 [1-57-9]"), "2 4 5"));
}

TEST_F(Landmarks, StretchALoopAndKeepItsEnds) {
  Random random(1);
  for (const char* name : {"first-of-most-at-2-1", "last-of-most-at-2-1"}) {
    const grammar::Landmark& landmark = *std::ranges::find(all, name, &grammar::Landmark::name);
    EXPECT_THAT(grammar::with_most_rounds(list, landmark, "2 4 6", random),
                ::testing::AnyOf("3 4 4 6", "3 4 6 6"));
    for (const char* text : {"0", "3 4 5 6"})
      EXPECT_EQ(grammar::with_most_rounds(list, landmark, text, random), "");
  }
}

}  // namespace
}  // namespace gridjudge::testing
