#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace gridjudge {

/// What an export calls the case `name`, which is number `index` of `count`: a number that keeps
/// the order on every judge, and the name's words in the characters that every judge takes.
/// Students name their outputs after it, so it must never change.
std::string exported_name(std::uint64_t index, std::uint64_t count, std::string_view name);
/// What follows the number in a handout, where a name must not hint at its answer.
inline constexpr std::string_view kHandoutEnding = "-case";

/// True for the name of a case that students may see: one in the folder `sample` or `samples`, or
/// one such as "sample2" or "03-sample-1" that is in no group's folder. Every other is hidden,
/// because a name such as "07-sample-size-max" may only describe its case.
bool is_sample_name(std::string_view name);
/// What a package's sample is called outside its folder: "sample/1" becomes "sample-1", and
/// "sample/sample1" stays "sample1".
std::string sample_name(std::string name_below_data);

}  // namespace gridjudge
