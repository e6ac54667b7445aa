#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace gridjudge {

/// From the strongest to the weakest. docs/sandbox.md says what each protects.
enum class Confinement : std::uint8_t {
  namespaces,
  landlock,  ///< For machines that forbid user namespaces.
  none,      ///< Runs are measured and limited, but see everything.
};

inline constexpr std::array<std::string_view, 3> kConfinementNames{"namespaces", "landlock",
                                                                   "none"};
constexpr const auto& names_of(Confinement) { return kConfinementNames; }

}  // namespace gridjudge
