#pragma once

#include "package/open/package_rules.hpp"

namespace gridjudge {

/// The cases in the data/ of a user's package. They are checked when they are first wanted: an
/// invalid one is left out, and one that the solution fails is a UsageError, because no answer of
/// that solution could then be trusted.
class FolderContents final : public PackageContents {
 public:
  /// All that it is given must outlive it. With `keeps_secret_cases`, it gives out only samples.
  FolderContents(const Package& package, const PackageRules& rules, const Checker& checker,
                 LazyBuilder& builder, bool keeps_secret_cases);

  const std::vector<NamedCase>& samples() const override { return cases_->samples; }
  const std::vector<NamedCase>& own_cases() const override {
    return keeps_secret_cases_ ? cases_->samples : cases_->all;
  }
  bool lists_cases() const override;
  Words warnings() const override { return cases_->warnings; }
  FileTexts files_to_carry(const fs::path& folder) const override;

 private:
  struct Cases {
    std::vector<NamedCase> all;
    std::vector<NamedCase> samples;
    std::vector<std::string> warnings;
  };
  /// Holds the solution's answer against the stored one, if there is one.
  void require_right_answer(const NamedCase& test, const Checker& checker) const;
  Cases read_cases(const Checker& checker, LazyBuilder& builder) const;

  const Package& package_;
  const PackageRules& rules_;
  bool keeps_secret_cases_;
  Lazy<Cases> cases_;
};

}  // namespace gridjudge
