#pragma once

// Some runtimes draw a random seed at each start, which decides the order in which a hash table
// gives its items. We choose that seed instead, from the case's input. A case then gets the same
// verdict warm and fresh, on any thread and in every grading, and a program that is right in only
// some orders meets the others too.

#include <cstddef>
#include <string_view>

#include "source/program_source.hpp"

namespace gridjudge {

/// Hash seeds count from 1. There are few, because each may need a host of its own for warm runs.
using HashSeed = std::size_t;
inline constexpr HashSeed kFirstHashSeed = 1;
inline constexpr HashSeed kHashSeeds = 8;

/// What the order of a program's hash tables may depend on, as far as its source shows.
enum class HashOrder : std::uint8_t {
  unseen,  ///< One seed serves for all its cases.
  by_seed,
  by_seed_and_address,  ///< A warm run has other addresses than a fresh one, so it proves nothing.
};

HashOrder hash_order_of(const ProgramSource& source);

HashSeed hash_seed_for(HashOrder order, std::string_view input);

/// Fills in the placeholder {hash_seed}.
Words with_hash_seed(Words command, HashSeed seed);

}  // namespace gridjudge
