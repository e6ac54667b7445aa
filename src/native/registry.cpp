#include "native/registry.hpp"

#include <array>

#include "native/new_game/parts.hpp"
#include "native/snake/parts.hpp"

namespace gridjudge {

std::span<const NativeParts> all_native_parts() {
  static const std::array all{new_game::parts(), snake::parts()};
  return all;
}

}  // namespace gridjudge
