#pragma once

#include <set>

#include "package/open/case_source.hpp"
#include "package/open/folder_contents.hpp"
#include "package/open/library.hpp"
#include "package/open/marking_maker.hpp"
#include "package/open/open_problem.hpp"

namespace gridjudge {

/// A problem whose parts are made of its package's programs. The input validators say what is
/// valid, an accepted solution gives the answers, and its mutants are the faults that tests must
/// catch.
class WithProgramParts final : public OpenProblem {
 public:
  /// `library` is null for a user's package.
  WithProgramParts(std::unique_ptr<LibraryPackage> library, Package package, const std::string& id,
                   const JudgeChoice& choice);

  const Problem& problem() const override { return problem_; }
  const Package& package() const override { return package_; }
  const Package* judging_package() const override { return &package_; }
  Words warnings() const override;
  const std::shared_ptr<LazyBuilder>& builder() const override { return builder_; }
  void build_programs() const override;
  const ChosenTerms& stated_terms() const override { return stated_terms_; }
  const ChosenTerms& terms() const override { return *terms_; }
  std::deque<AcceptedSolution> accepted_solutions(const Terms& terms) const override;
  bool gives_answers(const ProgramSource& source) const override;
  void admit(ProgramSource& source) const override;
  Strength strength() const override;
  Suite suite(std::uint64_t seed) const override;

 private:
  /// The example submissions that we can run, from any of these folders.
  std::vector<Example> examples_in(std::initializer_list<std::string_view> folders) const;
  /// One that does not build is left out with a warning, unless it is to give the answers.
  std::optional<Program> build(const Example& example, const Terms& terms) const;
  /// Infers a time limit, where none is stated, from the costliest cases of a short search.
  ChosenTerms settle_terms() const;
  std::unique_ptr<ProbedProgram> probed_solution(Edits edits) const;
  std::vector<WrongProgram> wrong_programs() const;
  /// All that cases and answers depend on, as a key for the cache.
  std::string identity(bool with_examples) const;
  std::vector<Specimen> search(std::uint64_t seed, double seconds) const;
  /// A result from the cache brings along the cases that its search dropped, so that the user hears
  /// of them each time.
  Words recall_or_search(const std::string& recipe, const std::function<Words()>& search) const;
  const std::vector<std::string>& short_search(std::uint64_t seed) const;

  std::unique_ptr<LibraryPackage> library_;
  Package package_;
  ChosenTerms stated_terms_;
  std::shared_ptr<LazyBuilder> builder_;
  Marking marking_;
  PackageRules rules_;
  FolderContents folder_contents_;
  const PackageContents& contents_;
  CaseSource source_;
  Problem problem_;
  Lazy<ChosenTerms> terms_;
  Lazy<std::unique_ptr<const SolutionExaminer>> examiner_;
  mutable std::mutex listing_;
  mutable std::set<std::string> omissions_;  ///< Warnings of examples that were left out.
  mutable std::map<std::uint64_t, Lazy<std::vector<std::string>>> short_searches_;
};

}  // namespace gridjudge
