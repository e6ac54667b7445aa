#pragma once

// Random changes to a case whose structure is unknown. A validator says which of them are valid.

#include <string>

#include "core/random.hpp"

namespace gridjudge {

/// Makes a number, a word or a list some times larger, with the count that seems to go with it.
/// What has grown holds no more than about `most_values` words or letters.
std::string text_enlargement(std::string_view text, std::size_t most_values, Random& random);

/// Changes one word; or, if it `may_grow`, perhaps repeats some lines or words.
std::string text_variation(std::string_view text, Random& random, bool may_grow);

}  // namespace gridjudge
