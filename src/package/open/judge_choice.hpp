#pragma once

#include "judge/build/builder.hpp"
#include "package/package.hpp"
#include "problem/problem.hpp"

namespace gridjudge {

/// What the user says of how outputs are compared. It outranks the package and the problem.
struct CheckerChoice {
  std::optional<double> float_tolerance;
  fs::path program;
  bool tokens_only = false;  ///< Line breaks and blanks never count.
};

/// How programs are built and run. A limit that is not given is the package's or the problem's.
struct JudgeChoice {
  std::optional<double> time_seconds;
  std::optional<std::uint64_t> memory_mb;
  std::optional<std::uint64_t> output_mb;
  std::optional<Confinement> confinement;  ///< If none is given, the strongest that works here.
  bool warm = true;
  fs::path languages_file;
  Words chosen_languages;
  std::optional<double> build_seconds;
  fs::path cache_folder;
  CheckerChoice checker;
  std::vector<fs::path> private_paths;  ///< Hidden from programs.
  /// No new case may be made from a package's secret ones, because students will see it.
  bool keeps_secret_cases = false;
};

struct ChosenTerms : Terms {
  /// Such as "from problem.yaml". Empty for as long as there is no time limit.
  std::string time_source;

  void take_inferred(double seconds, std::string_view reason);
};

/// The user's options outrank what a package has `stated`, and that outranks the `fallback`. The
/// limits of a package that `is_ours` or testcase.ac's are Baekjoon's, and get its allowances.
/// `stated` may be null.
ChosenTerms choose_terms(const JudgeChoice& choice, const Metadata* stated, bool is_ours,
                         const std::optional<ChosenTerms>& fallback = {});

/// A Builder that is made on first use, because many commands need no sandbox. Thread-safe.
class LazyBuilder {
 public:
  LazyBuilder(const JudgeChoice& choice, const Limits& limits, const Package* package);

  Languages languages() const {
    return Languages(options_.languages_file, options_.chosen_languages);
  }
  Builder& get();

 private:
  BuilderOptions options_;
  std::optional<Confinement> chosen_confinement_;
  std::mutex starting_;
  std::optional<Builder> builder_;
};

}  // namespace gridjudge
