#pragma once

#include <algorithm>
#include <vector>

#include "core/random.hpp"
#include "problem/generator.hpp"
#include "problem/problem.hpp"

namespace gridjudge {

/// The range of each of a problem's sizes under `recipe`: the statement's, or the one fixed value.
std::vector<Range> size_ranges(const Recipe& recipe, std::span<const SizeLimit> limits);

/// The place of the recipe's profile in `profiles`. An unknown one is a UsageError.
std::size_t profile_index(const Recipe& recipe, std::span<const Profile> profiles);

/// Mixes the profile and the answer into the seed, so that each has a sequence of cases of its own.
std::uint64_t recipe_seed(const Recipe& recipe, std::uint64_t seed);

[[noreturn]] void throw_nothing_found(const Recipe& recipe);

inline int draw(Random& random, Range range) { return random.between(range.min, range.max); }

/// The part of `range` that lies in `wanted`, or else its nearest value.
inline Range narrowed(Range range, Range wanted) {
  return {std::clamp(wanted.min, range.min, range.max),
          std::clamp(wanted.max, range.min, range.max)};
}

/// Searches are bounded by tries and not by the clock, so that every machine finds the same cases.
inline constexpr int kUsualTries = 20'000;

/// Calls `attempt` until it returns true, but at most `tries` times.
template <class Attempt>
bool succeeds_within(int tries, const Attempt& attempt) {
  for (; tries > 0; --tries) {
    if (attempt()) return true;
  }
  return false;
}

/// A Generator with a function for each profile. `Sizes` holds the ranges that a case must keep to.
template <class Case, class Sizes>
class ProfileGenerator final : public Generator {
 public:
  struct Maker {
    Profile profile;
    /// One try at a case. It returns false if the draw led nowhere, and is then called again.
    bool (*attempt)(Random&, const Sizes&, Case&);
    int tries = kUsualTries;
  };
  struct Parts {
    Sizes (*sizes_for)(const Recipe&);  ///< Also refuses a recipe that no case can meet.
    /// A bounded search for a case with this answer, at the largest sizes unless `any_size` is set.
    bool (*steer)(int answer, bool any_size, Random&, const Sizes&, Case&);
    std::vector<Maker> makers;
  };

  explicit ProfileGenerator(Parts parts) : parts_(std::move(parts)) {
    for (const Maker& maker : parts_.makers) profiles_.push_back(maker.profile);
  }

  std::span<const Profile> profiles() const override { return profiles_; }

  void append_cases(const Recipe& recipe, std::uint64_t seed, std::uint64_t first,
                    std::size_t count, std::string& text) const override {
    const Maker& maker = parts_.makers[profile_index(recipe, profiles_)];
    const Sizes sizes = parts_.sizes_for(recipe);
    const std::uint64_t own_seed = recipe_seed(recipe, seed);
    // Steering ignores what a profile promises, so the other profiles draw until the answer fits.
    const bool any_size = recipe.profile == "any";
    const bool steers = recipe.answer && (any_size || recipe.profile == "default");
    Case game{};
    for (std::size_t made = 0; made < count; ++made) {
      Random random(own_seed, first + made);
      const auto attempt = [&] {
        return maker.attempt(random, sizes, game) &&
               (!recipe.answer || solve_with_engine(game) == *recipe.answer);
      };
      const bool found = steers ? parts_.steer(*recipe.answer, any_size, random, sizes, game)
                                : succeeds_within(maker.tries, attempt);
      if (!found) throw_nothing_found(recipe);
      append_text(game, text);
    }
  }

 private:
  Parts parts_;
  std::vector<Profile> profiles_;
};

}  // namespace gridjudge
