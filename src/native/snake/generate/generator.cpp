#include "core/error.hpp"
#include "native/kit/profile_generator.hpp"
#include "native/snake/fast/engine.hpp"
#include "native/snake/generate/profiles.hpp"
#include "native/snake/parts.hpp"
#include "native/snake/rules/text.hpp"

namespace gridjudge::snake {
namespace {

class SnakeGenerator final : public ProfileGenerator<Case, Sizes> {
 public:
  SnakeGenerator()
      : ProfileGenerator({
            {{"default", "long routes that end at a wall or on the body"}, make_default},
            {{"uniform", "apples and turns drawn blindly; the games are short"}, make_uniform},
            {{"any", "all legal sizes"}, make_any},
            {{"longest-game", "laps of the border, with every turn taken"}, make_longest_game},
            {{"longest-body", "every apple is eaten"}, make_longest_body},
            {{"dies-on-body", "the head hits the body ahead of the tail"}, make_dies_on_body},
            {{"dies-on-tail", "the head hits the tail before it moves"}, make_dies_on_tail},
            {{"dies-on-start", "the head hits the tail on the starting cell"}, make_dies_on_start},
            {{"misses-tail", "the head enters the cell that the tail just left"}, make_misses_tail},
            {{"revisits", "laps over cells whose apples are gone"}, make_revisits},
            {{"turns-every-second", "a turn at each second from the first, all of them taken"},
             make_turns_every_second},
            {{"unused-turns", "half of the turns or more come too late, the last at 10,000"},
             make_unused_turns},
            {{"smallest-board", "boards of 2x2 and 3x3"}, make_smallest_board},
        }) {}

 private:
  Sizes sizes_for(const Recipe& recipe) const override {
    const std::vector<Range> ranges = size_ranges(recipe, parts().sizes);
    Sizes sizes{ranges[0], ranges[1], ranges[2]};
    while (sizes.board.min * sizes.board.min <= sizes.apples.min) ++sizes.board.min;
    if (sizes.board.min > sizes.board.max) {
      throw UsageError("a board with N={} has room for {} apples, so K cannot be {}",
                       sizes.board.max, sizes.board.max * sizes.board.max - 1, sizes.apples.min);
    }
    const Range answers{2, latest_end(sizes.board.max, sizes.turns.max)};
    if (recipe.answer && !answers.contains(*recipe.answer)) {
      throw UsageError("no game has the answer {}: with N={} and L={}, answers go from {} to {}",
                       *recipe.answer, sizes.board.max, sizes.turns.max, answers.min, answers.max);
    }
    return sizes;
  }

  bool steer(int answer, bool any_size, Random& random, const Sizes& sizes,
             Case& game) const override {
    for (int tried = 0; tried < kTries; ++tried) {
      const Sizes chosen = any_size ? draw_sizes(random, sizes) : sizes;
      if (make_with_answer(answer, random, chosen, game)) return true;
    }
    return false;
  }
};

}  // namespace

const Generator& generator() {
  static const SnakeGenerator instance;
  return instance;
}

}  // namespace gridjudge::snake
