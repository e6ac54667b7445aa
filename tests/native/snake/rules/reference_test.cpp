#include "native/snake/rules/reference.hpp"

#include <gmock/gmock.h>

#include "native/snake/rules/text.hpp"

namespace gridjudge::testing {
namespace {

using ::testing::ElementsAre;

TEST(SnakeReference, HitsATailThatHasNotMovedYet) {
  using Event = snake::Reference::Event;
  snake::Reference game(snake::parse("2\n3\n1 2\n2 2\n2 1\n3\n1 D\n2 D\n3 D\n"));
  std::vector<Event> events;
  EXPECT_EQ(game.play([&](const auto& step, const auto&) { events.push_back(step.event); }), 4);
  EXPECT_THAT(events, ElementsAre(Event::eats, Event::eats, Event::eats, Event::hits_body));
  EXPECT_EQ(game.body().size(), 4);
}

TEST(SnakeReference, EntersACellThatTheTailHasLeft) {
  EXPECT_EQ(snake::solve_with_reference(snake::parse("2\n2\n1 2\n2 2\n3\n1 D\n2 D\n3 D\n")), 5);
}

}  // namespace
}  // namespace gridjudge::testing
