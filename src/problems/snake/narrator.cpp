#include "problems/narrator.hpp"

#include "problems/snake/problem.hpp"

namespace gridjudge::snake {

const Narrator& narrator() {
  static const Narrator instance;
  return instance;
}

}  // namespace gridjudge::snake
