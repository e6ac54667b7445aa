#pragma once

#include "judge/verdict/results.hpp"

namespace gridjudge {

/// A submission's verdicts as runs: "12AW3-" is twelve AC, one WA and three cases not run.
/// Each verdict goes by its first letter.
std::string encode_verdicts(const std::vector<Verdict>& verdicts);

/// The inverse, unless `text` is not such a list of exactly `count` verdicts.
std::optional<std::vector<Verdict>> decode_verdicts(std::string_view text, std::uint64_t count);

}  // namespace gridjudge
