#pragma once

#include <atomic>

#include "package/open/package_rules.hpp"

namespace gridjudge {

/// The programs that make a new case of a package from a seed. They are built and tried out when a
/// case is first wanted, and one that gives no valid case in a few tries is left out. Thread-safe.
class GeneratorPrograms {
 public:
  /// All that it is given must outlive it.
  GeneratorPrograms(const Package& package, const PackageRules& rules, LazyBuilder& builder);

  /// True if the package has any, whether or not they work.
  bool exist() const { return !calls_.empty(); }
  /// Does now what the first wish for a case would do, so that warnings() is complete.
  void try_out() const { *trial_; }
  bool work() const { return !trial_->usable.empty(); }
  /// A valid case. If a few runs give none, it is empty, and `why_not` may say why.
  std::string make_case(Random& random, std::string& why_not) const;
  /// Names the ones that are left out. There are no warnings before they are tried out.
  Words warnings() const { return was_tried_ ? trial_->warnings : Words(); }

 private:
  struct BuiltCall {
    std::shared_ptr<Tool> program;
    Words arguments;
  };
  struct Trial {
    std::vector<BuiltCall> usable;
    Words warnings;
  };

  Trial run_trial(const Package& package, Builder& builder) const;
  std::string run(const BuiltCall& call, Random& random, std::string& why_not) const;

  const PackageRules& rules_;
  std::vector<GeneratorCall> calls_;
  Lazy<Trial> trial_;
  mutable std::atomic<bool> was_tried_ = false;
};

}  // namespace gridjudge
