#include "problem/case_supply.hpp"

#include <algorithm>

#include "problem/analyst.hpp"
#include "problem/shrinker.hpp"

namespace gridjudge {

std::string CaseSupply::generated(const Recipe& recipe, std::uint64_t number) const {
  std::string text;
  problem_.generator().append_cases(recipe, seed_, number, 1, text);
  return text;
}

std::string CaseSupply::directed(std::uint64_t number) const {
  Random random(seed_, number);
  return problem_.analyst().directed_case(random);
}

std::string CaseSupply::small(std::uint64_t number) const {
  Random random(seed_, number);
  return problem_.shrinker().small_case(random);
}

std::string CaseSupply::unsearched(std::uint64_t number) const {
  if (problem_.parts.analyst != nullptr) return mixed(number);
  if (number % 2 == 0 && problem_.parts.shrinker != nullptr) return small(number / 2);
  return generated({number % 8 == 7 ? "default" : "any"}, number);
}

std::string CaseSupply::mixed(std::uint64_t number) const {
  const std::uint64_t kind = number % 4;
  const std::uint64_t round = number / 4;
  if (kind == 0 && problem_.parts.shrinker != nullptr) return small(round);
  if (kind == 1 && problem_.parts.analyst != nullptr) return directed(round);
  const std::span<const Profile> profiles = problem_.generator().profiles();
  const std::string_view wanted = kind == 1 ? "searched" : kind == 2 ? "any" : "";
  const bool has_wanted = std::ranges::count(profiles, wanted, &Profile::name) > 0;
  return generated({std::string(has_wanted ? wanted : profiles[round % profiles.size()].name)},
                   has_wanted && kind == 1 ? round : number);
}

std::string CaseSupply::mixed(std::uint64_t first, std::uint64_t count) const {
  std::string text;
  for (std::uint64_t number = first; number < first + count; ++number) text += mixed(number);
  return text;
}

}  // namespace gridjudge
