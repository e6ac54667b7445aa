#include "core/error.hpp"
#include "native/kit/profile_generator.hpp"
#include "native/new_game/fast/engine.hpp"
#include "native/new_game/generate/profiles.hpp"
#include "native/new_game/generate/search.hpp"
#include "native/new_game/parts.hpp"
#include "native/new_game/rules/text.hpp"

namespace gridjudge::new_game {
namespace {

class NewGameGenerator final : public ProfileGenerator<Case, Sizes> {
 public:
  NewGameGenerator()
      : ProfileGenerator({
            {{"default", "a varied mix of colours, on which most games end"}, make_default},
            {{"uniform", "every colour, cell and direction equally likely"}, make_uniform},
            {{"any", "all legal sizes"}, make_any},
            {{"first-turn", "ends on turn 1"}, make_first_turn, 1},
            {{"ends-late", "ends on a turn from 501 to 1,000"}, make_ends_late, 1},
            {{"past-limit", "would end on turn 1,001, so the answer is -1"}, make_past_limit, 1},
            {{"never-ends", "the answer is -1"}, make_never_ends},
            {{"red-heavy", "half of the cells or more are red, and the game ends"}, make_red_heavy},
            {{"blue-heavy", "half of the cells or more are blue, and the game ends"},
             make_blue_heavy,
             10 * kTries},
            {{"crowded", "all ten pieces on a board of 4x4 or 5x5"}, make_crowded},
            {{"stuck-pieces", "a piece starts barred on both sides, and the game ends"},
             make_stuck_pieces},
            {{"frozen", "no piece can move"}, make_frozen},
            {{"starts-on-blue", "a piece starts on a blue cell, and the game ends"},
             make_starts_on_blue},
        }) {}

 private:
  Sizes sizes_for(const Recipe& recipe) const override {
    if (recipe.answer && *recipe.answer != kNever &&
        !Range{1, kLastTurn}.contains(*recipe.answer)) {
      throw UsageError("no game has the answer {}: answers are {} or from 1 to {}", *recipe.answer,
                       kNever, kLastTurn);
    }
    const std::vector<Range> ranges = size_ranges(recipe, parts().sizes);
    return {ranges[0], ranges[1]};
  }

  bool steer(int answer, bool any_size, Random& random, const Sizes& sizes,
             Case& game) const override {
    if (answer == kNever) {
      const Sizes chosen = any_size ? draw_sizes(random, sizes) : sizes;
      for (int tried = 0; tried < kTries; ++tried) {
        if (make_never_ends(random, chosen, game)) return true;
      }
      return false;
    }
    // Small sizes rarely allow a late answer, so search them briefly and fall back on the largest.
    for (int tried = 0; any_size && tried < 10; ++tried) {
      game.size = draw(random, sizes.board);
      game.piece_count = draw(random, sizes.pieces);
      if (search_for_ending(random, answer, kTries / 10, game)) return true;
    }
    return make_ending_on(answer, random, sizes, game);
  }
};

}  // namespace

const Generator& generator() {
  static const NewGameGenerator instance;
  return instance;
}

}  // namespace gridjudge::new_game
