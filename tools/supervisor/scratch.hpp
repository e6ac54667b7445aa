#pragma once

#include <cstdint>

#include "setting.hpp"

namespace gridjudge::supervisor {

struct ScratchUse {
  std::uint64_t files = 0;
  std::uint64_t bytes = 0;  ///< Counted only where no file system of its own caps them.
};

/// Of the working folder. Without confinement, nothing is counted.
ScratchUse scratch_use(Confinement confinement);

}  // namespace gridjudge::supervisor
