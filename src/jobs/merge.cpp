#include <algorithm>

#include "jobs/jobs.hpp"
#include "report/shards.hpp"

namespace gridjudge::jobs {
namespace {

void append_run(RunResult& whole, const RunResult& next) {
  whole.tally.append(next.tally);
  whole.answers += next.answers;
  // A shard that has valid cases but counts no answers met one that is no small number.
  if (next.answers.counts().empty() && next.tally.total > next.tally.invalid)
    whole.answers.add_other();
  if (next.wall_seconds > whole.wall_seconds) {
    whole.wall_seconds = next.wall_seconds;
    whole.serial_share = next.serial_share;
  }
  whole.cpu_seconds += next.cpu_seconds;
  whole.threads += next.threads;
}

RunResult merge_runs(const std::vector<ShardReport>& shards) {
  const auto& first = std::get<RunResult>(shards[0].report.result);
  RunResult whole{.dataset = first.dataset,
                  .method = first.method,
                  .as_generated = first.as_generated,
                  .threads = 0};
  for (const ShardReport& part : shards) {
    const auto& next = std::get<RunResult>(part.report.result);
    // Where a dataset was cut short, the last shards are empty and start past its end.
    if (next.tally.total > 0 && next.first_case != whole.tally.total) {
      reject_mismatch(part, fmt::format("it starts after case {}, but the shards before it hold {}",
                                        next.first_case, whole.tally.total));
    }
    append_run(whole, next);
  }
  whole.dataset.cases = whole.tally.total;
  whole.dataset.checksums = whole.tally.checksums;
  const Totals joined{whole.tally.total, whole.tally.checksums};
  for (const ShardReport& part : shards) {
    if (std::get<RunResult>(part.report.result).as_scanned.value_or(joined) == joined) continue;
    reject_mismatch(part, "the dataset that it scanned is not the one that the others read");
  }
  if (whole.as_generated) whole.warnings = edits_since(*whole.as_generated, whole.dataset);
  // A shard that had to scan an edited dataset starts by warning of that, in vaguer words.
  const bool has_scanned = first.as_scanned && first.as_generated && !first.warnings.empty();
  whole.warnings.insert(whole.warnings.end(), first.warnings.begin() + (has_scanned ? 1 : 0),
                        first.warnings.end());
  return whole;
}

GradeResult merge_grades(const std::vector<ShardReport>& shards) {
  GradeResult whole = std::get<GradeResult>(shards[0].report.result);
  whole.shard.reset();
  whole.submissions.clear();
  for (const ShardReport& part : shards) {
    const auto& next = std::get<GradeResult>(part.report.result);
    if (next.explained != whole.explained) {
      reject_mismatch(part,
                      fmt::format("only one of it and {} had --explain", shards[0].file.string()));
    }
    const std::uint64_t all = whole.job.submissions;
    const std::uint64_t share = part.shard.end(all) - part.shard.begin(all);
    if (next.submissions.size() != share) {
      reject_mismatch(part, fmt::format("its count of submissions is {}, but its share is {}",
                                        next.submissions.size(), share));
    }
    std::ranges::copy(next.submissions, std::back_inserter(whole.submissions));
    for (const std::string& warning : next.warnings) {
      if (std::ranges::count(whole.warnings, warning) == 0) whole.warnings.push_back(warning);
    }
    whole.wall_seconds = std::max(whole.wall_seconds, next.wall_seconds);
  }
  return whole;
}

}  // namespace

SavedReport merge(const MergeRequest& request) {
  const std::vector<ShardReport> shards = read_shards(request.shards);
  const Report& first = shards[0].report;
  ReportFile file(request.report, first.kind());
  for (const ShardReport& part : shards) {
    std::error_code absent;
    if (!fs::equivalent(part.file, file.path(), absent)) continue;
    throw UsageError("{}: this is one of the shards; give another --report", part.file.string());
  }
  // The times were not measured where the merge runs.
  if (first.kind() == "run")
    return file.save({.result = merge_runs(shards), .machine = first.machine});
  return file.save({.result = merge_grades(shards), .machine = first.machine});
}

}  // namespace gridjudge::jobs
