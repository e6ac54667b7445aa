#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace gridjudge {

/// The kinds of sandbox, from the strongest to the weakest.
enum class Confinement : std::uint8_t {
  namespaces,
  landlock,  ///< For machines that forbid user namespaces.
  none,      ///< Runs are measured and limited, but see everything.
};

inline constexpr std::array<std::string_view, 3> kConfinementNames{"namespaces", "landlock",
                                                                   "none"};
constexpr const auto& names_of(Confinement) { return kConfinementNames; }

}  // namespace gridjudge
