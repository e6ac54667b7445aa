#include "problems/analyst.hpp"

#include "problems/new_game/problem.hpp"

namespace gridjudge::new_game {

const Analyst& analyst() {
  static const Analyst instance;
  return instance;
}

}  // namespace gridjudge::new_game
