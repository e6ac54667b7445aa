#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/error.hpp"

namespace gridjudge::cli {

/// A `run` or `grade` call, as a job array of shards and a merge that depends on it.
struct SlurmJob {
  std::vector<std::string> call;  ///< From the command's name on, without --shard and --report.
  std::uint64_t shards = 1;
  std::optional<int> threads;  ///< Set if `call` has --threads.
  bool resumable = false;
  fs::path report;
  std::vector<std::string> sbatch_options;  ///< Such as "partition=short".

  /// Holds the two scripts, and each shard's report, journal and log.
  fs::path folder() const { return report.native() + ".shards"; }
  fs::path merge_log() const { return folder() / "merge.log"; }

  /// Writes the scripts, and removes the results of an earlier job but for its journals.
  void prepare() const;
  /// Both return the job's id. If Slurm refuses the merge, the array is cancelled.
  std::string submit_array() const;
  std::string submit_merge(const std::string& array_id, bool wait) const;
  /// The exit code of the merge, if it ran.
  std::optional<int> merge_exit_code() const;
};

}  // namespace gridjudge::cli
