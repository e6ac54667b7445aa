#pragma once

// This module says what a problem is to the rest of gridjudge: one struct, whose parts exchange
// cases and answers as text. Nothing that takes a Problem knows whether its answers come from an
// engine or from a program in a sandbox. package/open/open_problem.hpp makes one.

#include <vector>

#include "core/files/file.hpp"
#include "core/text/numbers.hpp"
#include "problem/checker.hpp"
#include "problem/limits.hpp"
#include "problem/rules.hpp"

namespace gridjudge {

class Analyst;
class BatchSolver;
class Generator;
class Narrator;
class Shrinker;

struct NamedCase {
  std::string name;
  std::string input;
  std::string answer;  ///< As stored, with its line feed.
};

/// The cases that come with a problem's package. They are valid, and in the exact layout.
class PackageContents {
 public:
  virtual ~PackageContents() = default;

  virtual const std::vector<NamedCase>& samples() const = 0;
  /// The samples, and then the other cases.
  virtual const std::vector<NamedCase>& own_cases() const = 0;
  /// Whether own_cases() can hold any. This goes by the names of files, and so runs no program.
  virtual bool lists_cases() const { return true; }
  /// A sentence for each case that had to be left out.
  virtual std::vector<std::string> warnings() const { return {}; }
  /// What a dataset in `folder` must hold in order to be judged without the package.
  virtual FileTexts files_to_carry(const fs::path& /*folder*/) const { return {}; }
};

/// A size that the statement bounds, under the letter that the statement gives it.
struct SizeLimit {
  std::string_view name;
  std::string_view meaning;
  Range range;
};

/// Every problem has its rules, and may have any of the parts. All of them are thread-safe.
struct Problem {
  struct Parts {
    const BatchSolver* batch_solver = nullptr;  ///< Splits and solves cases that share a file.
    const Generator* generator = nullptr;       ///< Makes cases.
    const Analyst* analyst = nullptr;           ///< Knows the faults and the coverage points.
    const Shrinker* shrinker = nullptr;         ///< Proposes smaller cases.
    const Narrator* narrator = nullptr;         ///< Tells a game step by step.
  };

  std::string id;    ///< "17780", as reports and manifests store it.
  std::string slug;  ///< "new-game"
  std::string title;
  Limits limits;
  std::vector<SizeLimit> sizes;

  bool is_in_library = false;  ///< Every gridjudge then knows it by its id.
  const PackageContents& contents;
  const Rules& rules;
  const Checker& checker = token_checker();
  Parts parts;

  // Each returns a part that the caller cannot do without, or throws a UsageError that names it.
  const BatchSolver& batch_solver() const {
    return needed(parts.batch_solver, "batch solver, which many cases in one file need");
  }
  const Generator& generator() const {
    return needed(parts.generator, "generator, which new cases need");
  }
  const Analyst& analyst() const {
    return needed(parts.analyst, "catalogue of faults, which rating a test needs");
  }
  const Shrinker& shrinker() const {
    return needed(parts.shrinker, "shrinker, which smaller cases need");
  }
  const Narrator& narrator() const {
    return needed(parts.narrator, "narrator, which a replay needs");
  }

 private:
  template <class Part>
  const Part& needed(const Part* part, std::string_view name_and_use) const {
    if (part == nullptr) throw UsageError("the problem {} has no {}", id, name_and_use);
    return *part;
  }
};

}  // namespace gridjudge
