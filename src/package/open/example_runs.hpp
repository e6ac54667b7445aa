#pragma once

#include "core/system/progress.hpp"
#include "judge/build/builder.hpp"
#include "judge/grade/case_list.hpp"
#include "package/package.hpp"

namespace gridjudge {

struct ExampleRun {
  const Example* example = nullptr;
  SubmissionResult result;
  std::vector<bool> has_message;  ///< For each expectation, whether its message was seen.
};

struct Timing {
  std::string submission;
  std::string case_name;
  double seconds = 0;
  double limit_seconds = 0;  ///< With any allowance for its language.

  double share() const { return seconds / limit_seconds; }
};

/// Runs a package's example submissions.
class ExampleRunner {
 public:
  /// The examples that cannot be run, or of which nothing is expected, are left out.
  ExampleRunner(const Package& package, const CaseList& cases, Builder& builder);

  const std::vector<Example>& examples() const { return examples_; }
  /// A sentence for each cause for which examples were left out; of one folder only, if one is
  /// given.
  Words left_out(std::string_view folder = "") const;

  enum class Extent : std::uint8_t {
    lower_bounds,  ///< Only the cases that must not time out.
    /// Once a submission has clearly timed out, the cases that could change neither its verdict nor
    /// its score are skipped, unless submissions.yaml has more than one rule for it.
    until_settled,
    every_case,
  };
  std::vector<ExampleRun> run(const std::vector<const Example*>& examples, const Terms& terms,
                              Extent extent) const;
  BuildRecipe prepare(const Example& example, const Terms& terms) const;

  /// The slowest run among the cases of one expectation.
  std::optional<Timing> slowest(const ExampleRun& run, const Expectation& expectation) const;

 private:
  ExampleRun run_one(const Example& example, const Terms& terms, Extent extent,
                     Progress& progress) const;

  const Package& package_;
  const CaseList& cases_;
  Builder& builder_;
  std::vector<Example> examples_;
  std::map<std::string, std::vector<Example>> left_out_by_cause_;
};

}  // namespace gridjudge
