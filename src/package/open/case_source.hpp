#pragma once

#include "drawing/validator_grammar.hpp"
#include "package/open/generator_programs.hpp"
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
  /// The package's Checktestdata grammar, or else that of its testlib validator, or else null.
  const Grammar* grammar() const {
    return rules_.grammar() != nullptr ? static_cast<const Grammar*>(rules_.grammar())
                                       : learnt_->get();
  }
  Breeder breeder() const;
  const GeneratorPrograms& generators() const { return generators_; }

  std::span<const Profile> profiles() const override;
  void append_cases(const Recipe& recipe, std::uint64_t seed, std::uint64_t first,
                    std::size_t count, std::string& text) const override;

  std::vector<std::function<std::string()>> simplifications(std::string_view text) const override;
  std::string variation(std::string_view text, Random& random) const override {
    return vary(std::string(text), random, false);
  }
  std::string small_case(Random& random) const override;

 private:
  std::unique_ptr<const ValidatorGrammar> learn_grammar() const;
  /// False if there is no grammar, or if it gives not even a small case and another source does.
  bool should_draw_from_grammar() const;
  bool has_cases_to_vary() const {
    return rules_.has_validator() && !contents_.own_cases().empty();
  }
  bool has_other_source() const { return has_cases_to_vary() || generators_.work(); }

  /// Asks the grammar, then the generators, and then alters one of the package's own cases. For
  /// `percent_from_programs` of the cases, the generators are asked first.
  std::string draw(const grammar::Shape& shape, Random& random, int percent_from_programs) const;
  /// Empty if it gives no valid case.
  std::string draw_from_grammar(const grammar::Shape& shape, Random& random,
                                std::string& why_not) const;
  std::string altered_own_case(const grammar::Shape& shape, Random& random) const;
  std::string draw_any(Random& random, bool may_be_huge) const;
  std::string vary(const std::string& text, Random& random, bool may_grow) const;

  const Package& package_;
  const PackageRules& rules_;
  const PackageContents& contents_;
  Search search_;
  GeneratorPrograms generators_;
  Lazy<std::unique_ptr<const ValidatorGrammar>> learnt_;
  Lazy<bool> draws_from_grammar_;
};

}  // namespace gridjudge
