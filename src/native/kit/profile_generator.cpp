#include "native/kit/profile_generator.hpp"

#include <fmt/ranges.h>

#include "core/error.hpp"
#include "core/hash.hpp"

namespace gridjudge {
namespace {

template <class Named>
std::string listed_names(std::span<const Named> items) {
  std::vector<std::string_view> names;
  for (const Named& item : items) names.push_back(item.name);
  return fmt::to_string(fmt::join(names, ", "));
}

}  // namespace

std::vector<Range> size_ranges(const Recipe& recipe, std::span<const SizeLimit> limits) {
  std::vector<Range> ranges;
  for (const SizeLimit& limit : limits) ranges.push_back(limit.range);
  for (const auto& [name, value] : recipe.sizes) {
    const auto limit = std::ranges::find(limits, name, &SizeLimit::name);
    if (limit == limits.end()) {
      throw UsageError("there is no size '{}'; the sizes are {}", name, listed_names(limits));
    }
    if (!limit->range.contains(value)) {
      throw UsageError("{} is the {}, from {} to {}; it cannot be {}", name, limit->meaning,
                       limit->range.min, limit->range.max, value);
    }
    ranges[limit - limits.begin()] = {value, value};
  }
  return ranges;
}

std::size_t profile_index(const Recipe& recipe, std::span<const Profile> profiles) {
  const auto profile = std::ranges::find(profiles, recipe.profile, &Profile::name);
  if (profile == profiles.end()) {
    throw UsageError("there is no profile '{}'; the profiles are {}", recipe.profile,
                     listed_names(profiles));
  }
  return profile - profiles.begin();
}

std::uint64_t recipe_seed(const Recipe& recipe, std::uint64_t seed) {
  return seed ^ hash_bytes(recipe.profile) ^ scramble(recipe.answer.value_or(0));
}

void throw_nothing_found(const Recipe& recipe) {
  std::string demands = fmt::format("profile {}", recipe.profile);
  if (recipe.answer) demands += fmt::format(", answer {}", *recipe.answer);
  for (const auto& [name, value] : recipe.sizes) demands += fmt::format(", {}={}", name, value);
  throw UsageError(
      "a bounded search found no case with {}; there may be none, so fix fewer sizes or choose "
      "another profile or answer",
      demands);
}

}  // namespace gridjudge
