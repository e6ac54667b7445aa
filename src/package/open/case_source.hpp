#pragma once

#include "package/open/package_rules.hpp"
#include "problem/generator.hpp"
#include "problem/shrinker.hpp"
#include "strength/search/search.hpp"

namespace gridjudge {

/// Makes and changes a package's cases: by its grammar, its generator programs and its own data.
class CaseSource final : public Generator, public Shrinker {
 public:
  /// Returns the cases that a search with this seed finds, for the profile "searched".
  using Search = std::function<const std::vector<std::string>&(std::uint64_t seed)>;

  /// All that it is given must outlive it.
  CaseSource(const Package& package, const PackageRules& rules, const PackageContents& contents,
             LazyBuilder& builder, Search search);

  bool can_make_cases() const;
  Breeder breeder() const;
  /// What the user should know of the generator programs.
  const std::vector<std::string>& warnings() const { return sources_->warnings; }

  std::span<const Profile> profiles() const override;
  void append_cases(const Recipe& recipe, std::uint64_t seed, std::uint64_t first,
                    std::size_t count, std::string& text) const override;

  std::vector<std::function<std::string()>> simplifications(std::string_view text) const override;
  std::string variation(std::string_view text, Random& random) const override {
    return vary(std::string(text), random, false);
  }
  std::string small_case(Random& random) const override;

 private:
  struct BuiltCall {
    std::shared_ptr<Tool> program;
    Words arguments;
  };
  /// The grammar and generator programs that cases are drawn from. A program that gives no valid
  /// case in a few tries is left out with a warning.
  struct Sources {
    const Grammar* grammar = nullptr;
    std::vector<BuiltCall> programs;
    std::vector<std::string> warnings;
  };
  Sources try_sources(LazyBuilder& builder) const;
  /// Empty if it gives no valid case, and then `why_not` says why.
  std::string run_generator(const BuiltCall& call, Random& random, std::string& why_not) const;
  std::string draw(const grammar::Shape& shape, Random& random, int percent_from_programs) const;
  std::string draw_any(Random& random, bool may_be_huge) const;
  std::string vary(const std::string& text, Random& random, bool may_grow) const;

  const Package& package_;
  const PackageRules& rules_;
  const PackageContents& contents_;
  Search search_;
  std::vector<GeneratorCall> calls_;
  Lazy<Sources> sources_;
};

}  // namespace gridjudge
