#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gridjudge {

/// XXH3. It notices accidents; it does not resist somebody who is looking for a collision.
std::uint64_t hash_bytes(std::string_view bytes);

/// Sixteen hexadecimal digits, as reports and manifests store a hash.
std::string to_hex(std::uint64_t hash);
std::optional<std::uint64_t> from_hex(std::string_view digits);

}  // namespace gridjudge
