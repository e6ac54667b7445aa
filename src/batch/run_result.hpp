#pragma once

#include <cmath>
#include <optional>

#include "batch/answer_spread.hpp"
#include "dataset/identity.hpp"
#include "dataset/shard.hpp"
#include "problem/rules.hpp"

namespace gridjudge {

struct Failure {
  std::string name;
  std::string expected;               ///< The stored answer.
  std::optional<std::string> actual;  ///< The solver's, unless the case is invalid.
  std::string error;                  ///< Why it is invalid, as "FILE:LINE:COLUMN: cause".
  std::string marked_line;  ///< What a terminal shows below `error`. Reports do not store it.

  static Failure wrong(std::string name, std::string_view stored, std::string_view right_answer);
  static Failure invalid(std::string name, std::string_view stored, const Diagnostic& error,
                         std::string_view file);
};

/// The outcome of a run of consecutive cases. Tallies of neighbouring runs add up.
struct Tally {
  static constexpr std::size_t kListedFailures = 100;

  std::uint64_t total = 0;
  std::uint64_t failed = 0;  ///< Wrong answers and invalid cases.
  std::uint64_t invalid = 0;
  std::uint64_t bytes = 0;
  Checksums checksums;
  std::vector<Failure> failures;  ///< The first kListedFailures.

  /// Counts the next case. True if it failed and there is room to list it.
  bool count(std::uint64_t index, std::string_view input, std::string_view stored, bool is_valid,
             bool is_sound);
  /// Adds the tally of the cases that come next.
  void append(const Tally& next);
};

struct RunResult {
  DatasetIdentity dataset;
  std::optional<Shard> shard;
  Method method = Method::engine;
  Tally tally;
  AnswerSpread answers;
  std::uint64_t first_case = 0;  ///< From 0; where a shard starts.
  /// The totals of the whole dataset: as its manifest gives them, and as a scan of all of it found
  /// them.
  std::optional<Totals> as_generated;
  std::optional<Totals> as_scanned;
  /// Shards of the files layout that disagree on this did not read the same dataset.
  std::uint64_t outline = 0;
  std::vector<std::string> warnings;

  double wall_seconds = 0;
  double cpu_seconds = 0;
  double serial_share = 0;
  int threads = 1;

  double per_second(std::uint64_t amount) const {
    return std::round(static_cast<double>(amount) / std::max(wall_seconds, 1e-9));
  }
};

}  // namespace gridjudge
