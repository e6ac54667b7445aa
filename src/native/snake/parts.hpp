#pragma once

#include "native/registry.hpp"

namespace gridjudge::snake {

const NativeParts& parts();

const Generator& generator();
const Shrinker& shrinker();

}  // namespace gridjudge::snake
