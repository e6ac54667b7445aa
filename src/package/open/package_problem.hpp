#pragma once

#include "core/files/scratch_folder.hpp"
#include "package/open/case_source.hpp"
#include "package/open/marking_maker.hpp"
#include "package/open/package_contents.hpp"
#include "strength/suite.hpp"

namespace gridjudge {

/// A package as a Problem. Its programs are built when they are first wanted, and run in the
/// sandbox. Thread-safe.
class PackageProblem {
 public:
  /// Where a problem of ours has the name `id`, the package's is "./" and that name, so that no
  /// report or dataset takes it for ours. An interactive or multi-pass problem is a UsageError.
  static std::shared_ptr<PackageProblem> at(const fs::path& folder, const std::string& id,
                                            const JudgeChoice& choice);
  static std::shared_ptr<PackageProblem> of_library(const std::string& id,
                                                    const JudgeChoice& choice);

  const Problem& problem() const { return problem_; }
  const Package& package() const { return package_; }
  const PackageRules& rules() const { return rules_; }
  const std::shared_ptr<LazyBuilder>& builder() const { return builder_; }
  /// What the user should know of the parts from which cases come.
  std::vector<std::string> warnings() const;
  /// The same, and what examiner() lacks.
  std::vector<std::string> warnings_on_strength() const;

  /// What programs are held to. A time limit that is not stated is inferred from the accepted
  /// solutions, on the costliest cases that a search finds.
  const ChosenTerms& terms() const { return *terms_; }
  /// The example submissions that we can run, from any of these folders.
  std::vector<Example> examples_in(std::initializer_list<std::string_view> folders) const;
  /// One that does not build is a UsageError.
  Program build(const Example& example, const Terms& terms) const;

  /// It knows the solution's mutants, the wrong solutions and the grammar's bounds.
  const SolutionExaminer& examiner() const { return *examiner_; }
  Suite suite(std::uint64_t seed) const;

 private:
  PackageProblem(std::unique_ptr<ScratchFolder> unpacked, const fs::path& folder,
                 const std::string& id, const JudgeChoice& choice);

  ChosenTerms settle_terms() const;
  std::unique_ptr<ProbedProgram> probed_solution(Edits edits) const;
  std::vector<WrongProgram> wrong_programs() const;
  /// All that cases and answers depend on, as a key for the cache.
  std::string identity(bool with_examples) const;
  std::vector<std::string> search(std::uint64_t seed, double seconds) const;
  const std::vector<std::string>& short_search(std::uint64_t seed) const;
  /// Anyone can read the cases of a library problem, so a suite gets variations in their place.
  void replace_published_cases(std::vector<std::string>& inputs, std::uint64_t seed) const;

  std::unique_ptr<ScratchFolder> unpacked_;
  Package package_;
  ChosenTerms stated_terms_;
  std::shared_ptr<LazyBuilder> builder_;
  Marking marking_;
  PackageRules rules_;
  OwnContents contents_;
  CaseSource source_;
  Problem problem_;
  Lazy<ChosenTerms> terms_;
  Lazy<SolutionExaminer> examiner_;
  mutable std::mutex listing_searches_;
  mutable std::map<std::uint64_t, Lazy<std::vector<std::string>>> short_searches_;
};

}  // namespace gridjudge
