#include "problems/shrinker.hpp"

#include "problems/snake/problem.hpp"

namespace gridjudge::snake {

const Shrinker& shrinker() {
  static const Shrinker instance;
  return instance;
}

}  // namespace gridjudge::snake
