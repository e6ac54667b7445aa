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

/// The seed of the recipe's own sequence of cases.
std::uint64_t recipe_seed(const Recipe& recipe, std::uint64_t seed);

[[noreturn]] void throw_nothing_found(const Recipe& recipe);

inline int draw(Random& random, Range range) { return random.between(range.min, range.max); }

/// The part of `range` that lies in `wanted`, or else its nearest value.
inline Range narrowed(Range range, Range wanted) {
  return {std::clamp(wanted.min, range.min, range.max),
          std::clamp(wanted.max, range.min, range.max)};
}

/// A Generator made of one function a profile. `Sizes` holds the ranges that a case must keep to.
template <class Case, class Sizes>
class ProfileGenerator : public Generator {
 public:
  /// One try at a case. It returns false if the draw led nowhere, and is then called again.
  using Attempt = bool (*)(Random&, const Sizes&, Case&);

  struct Maker {
    Profile profile;
    Attempt attempt;
    int tries = kTries;
  };

  explicit ProfileGenerator(std::vector<Maker> makers) : makers_(std::move(makers)) {
    for (const Maker& maker : makers_) profiles_.push_back(maker.profile);
  }

  std::span<const Profile> profiles() const final { return profiles_; }

  void append_cases(const Recipe& recipe, std::uint64_t seed, std::uint64_t first,
                    std::size_t count, std::string& text) const final {
    const Maker& maker = makers_[profile_index(recipe, profiles_)];
    const Sizes sizes = sizes_for(recipe);
    const std::uint64_t own_seed = recipe_seed(recipe, seed);
    Case game{};
    for (std::size_t made = 0; made < count; ++made) {
      Random random(own_seed, first + made);
      const bool found = recipe.answer ? aim(maker, *recipe.answer, random, sizes, game)
                                       : make(maker, random, sizes, game);
      if (!found) throw_nothing_found(recipe);
      append_text(game, text);
    }
  }

 protected:
  /// Searches are bounded by tries and not by the clock, so that every machine finds the same.
  static constexpr int kTries = 20'000;

  /// Also refuses a recipe that no case can meet.
  virtual Sizes sizes_for(const Recipe& recipe) const = 0;
  /// A bounded search for a case with this answer: at the largest sizes, or at any.
  virtual bool steer(int answer, bool any_size, Random&, const Sizes&, Case&) const = 0;

 private:
  static bool make(const Maker& maker, Random& random, const Sizes& sizes, Case& game) {
    for (int tried = 0; tried < maker.tries; ++tried) {
      if (maker.attempt(random, sizes, game)) return true;
    }
    return false;
  }

  /// steer() ignores what a profile promises, so the other profiles draw until the answer fits.
  bool aim(const Maker& maker, int answer, Random& random, const Sizes& sizes, Case& game) const {
    const std::string_view name = maker.profile.name;
    if (name == "default" || name == "any")
      return steer(answer, name == "any", random, sizes, game);
    for (int tried = 0; tried < maker.tries; ++tried) {
      if (maker.attempt(random, sizes, game) && solve_with_engine(game) == answer) return true;
    }
    return false;
  }

  std::vector<Maker> makers_;
  std::vector<Profile> profiles_;
};

}  // namespace gridjudge
