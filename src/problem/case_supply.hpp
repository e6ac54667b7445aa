#pragma once

#include "problem/generator.hpp"
#include "problem/problem.hpp"

namespace gridjudge {

/// Endless sequences of valid cases. A case depends on the seed and its number alone.
class CaseSupply {
 public:
  CaseSupply(const Problem& problem, std::uint64_t seed) : problem_(problem), seed_(seed) {}

  std::string generated(const Recipe& recipe, std::uint64_t number) const;
  /// These favour the coverage points that chance seldom reaches.
  std::string directed(std::uint64_t number) const;

  /// These are near the smallest sizes.
  std::string small(std::uint64_t number) const;

  /// Of every four, one is small, one is directed or searched for, one has any sizes, and one takes
  /// each profile in turn. The profiles stand in for a kind that the problem cannot make.
  std::string mixed(std::uint64_t number) const;
  /// Like mixed(), but without the cases that only a search gives, which takes seconds.
  std::string unsearched(std::uint64_t number) const;
  /// `count` mixed cases, back to back.
  std::string mixed(std::uint64_t first, std::uint64_t count) const;

 private:
  const Problem& problem_;
  std::uint64_t seed_;
};

}  // namespace gridjudge
