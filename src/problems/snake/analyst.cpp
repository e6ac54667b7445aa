#include "problems/analyst.hpp"

#include "problems/snake/problem.hpp"

namespace gridjudge::snake {

const Analyst& analyst() {
  static const Analyst instance;
  return instance;
}

}  // namespace gridjudge::snake
