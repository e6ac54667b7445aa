#pragma once

#include "package/open/package_rules.hpp"

namespace gridjudge {

class OwnContents final : public PackageContents {
 public:
  /// All that it is given must outlive it.
  OwnContents(const Package& package, const PackageRules& rules, const Checker& checker,
              const Languages& languages, bool is_installed, bool keeps_secret_cases);

  const std::vector<NamedCase>& samples() const override { return cases_->samples; }
  /// The valid ones, in the exact layout. If the solution fails one, that is a UsageError, as no
  /// answer of its could then be trusted. While the secret ones are kept, these are the samples.
  const std::vector<NamedCase>& own_cases() const override {
    return keeps_secret_cases_ ? cases_->samples : cases_->all;
  }
  /// Whether own_cases() can hold any, as far as their names tell.
  bool lists_cases() const;
  double seconds_to_answer(std::size_t bytes) const override {
    return rules_.solution().source.language->seconds_of_run(bytes);
  }
  double seconds_to_make(std::size_t bytes) const override;
  bool is_installed() const override { return is_installed_; }
  FileTexts files_to_carry(const fs::path& folder) const override;

  const std::vector<std::string>& warnings() const { return cases_->warnings; }

 private:
  struct Cases {
    std::vector<NamedCase> all;
    std::vector<NamedCase> samples;
    std::vector<std::string> warnings;
  };
  Cases read_cases(const Checker& checker) const;

  const Package& package_;
  const PackageRules& rules_;
  bool is_installed_;
  bool keeps_secret_cases_;
  std::vector<Language> helper_languages_;
  Lazy<Cases> cases_;
};

}  // namespace gridjudge
