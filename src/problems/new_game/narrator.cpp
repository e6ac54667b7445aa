#include "problems/narrator.hpp"

#include "problems/new_game/problem.hpp"

namespace gridjudge::new_game {

const Narrator& narrator() {
  static const Narrator instance;
  return instance;
}

}  // namespace gridjudge::new_game
