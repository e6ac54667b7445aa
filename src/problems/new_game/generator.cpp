#include "problems/new_game/boards.hpp"
#include "problems/new_game/engine.hpp"
#include "problems/new_game/problem.hpp"
#include "problems/new_game/text.hpp"
#include "problems/profile_generator.hpp"

namespace gridjudge::new_game {
namespace {

void take_largest(const Sizes& sizes, Case& game) {
  game.size = sizes.board.max;
  game.piece_count = sizes.pieces.max;
}

bool make_default(Random& random, const Sizes& sizes, Case& game) {
  take_largest(sizes, game);
  deal_lively(random, game);
  return true;
}

bool make_uniform(Random& random, const Sizes& sizes, Case& game) {
  take_largest(sizes, game);
  for (int row = 0; row < game.size; ++row) {
    for (int column = 0; column < game.size; ++column) {
      game.colours[row][column] = static_cast<Colour>(random.below(3));
    }
  }
  scatter(random, whole_board(game), game);
  return true;
}

bool make_any(Random& random, const Sizes& sizes, Case& game) {
  game.size = draw(random, sizes.board);
  game.piece_count = draw(random, sizes.pieces);
  deal_lively(random, game);
  return true;
}

class NewGameGenerator final : public ProfileGenerator<Case, Sizes> {
 public:
  NewGameGenerator()
      : ProfileGenerator({
            {{"default", "a varied mix of colours, on which most games end"}, make_default},
            {{"uniform", "every colour, cell and direction equally likely"}, make_uniform},
            {{"any", "all legal sizes"}, make_any},
        }) {}

 private:
  Sizes sizes_for(const Recipe& recipe) const override {
    const std::vector<Range> ranges = size_ranges(recipe, problem().sizes);
    return {ranges[0], ranges[1]};
  }

  bool steer(int answer, bool any_size, Random& random, const Sizes& sizes,
             Case& game) const override {
    for (int tried = 0; tried < kTries; ++tried) {
      (any_size ? make_any : make_default)(random, sizes, game);
      if (solve_with_engine(game) == answer) return true;
    }
    return false;
  }
};

}  // namespace

const Generator& generator() {
  static const NewGameGenerator instance;
  return instance;
}

}  // namespace gridjudge::new_game
