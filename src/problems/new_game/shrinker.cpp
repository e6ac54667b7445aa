#include "problems/shrinker.hpp"

#include "problems/new_game/problem.hpp"

namespace gridjudge::new_game {

const Shrinker& shrinker() {
  static const Shrinker instance;
  return instance;
}

}  // namespace gridjudge::new_game
