#include "batch/run.hpp"

#include <limits>

#include <oneapi/tbb/task_arena.h>

#include "batch/run_packed.hpp"
#include "core/system/progress.hpp"
#include "core/system/stopwatch.hpp"
#include "dataset/answer_reader.hpp"

namespace gridjudge {
namespace {

RunResult check_files(const Dataset& dataset, Method method, CaseRange wanted) {
  dataset.required_problem();
  Progress progress("Checked", wanted.size());
  RunResult result;
  const auto check = [&](std::uint64_t index) {
    const TestCase test = dataset.read_case(index, method);
    const auto& [error, answer, is_sound] = *test.checked;
    Tally one;
    if (one.count(index, test.input, test.answer, !error, is_sound)) {
      one.failures = {error ? Failure::invalid(test.name, test.answer, *error, test.file.native())
                            : Failure::wrong(test.name, test.answer, answer)};
    }
    return std::pair(std::move(one), error ? std::nullopt : std::optional(answer));
  };
  const auto collect = [&](std::uint64_t /*index*/, const auto& checked) {
    result.tally.append(checked.first);
    if (checked.second) result.answers.add(*checked.second);
    progress.advance();
  };
  result.serial_share = for_each_in_order(wanted, check, collect).serial_share();
  return result;
}

/// The count that shards divide. Every shard must arrive at the same one, edited files or not.
std::uint64_t cases_to_share(const Dataset& dataset) {
  if (dataset.layout() == Layout::files) return dataset.files().size();
  if (dataset.manifest()) return dataset.manifest()->count;
  return AnswerReader(dataset.folder() / kAnswersFile).count_rest();
}

/// What a shard can know of the others' files without reading them: their names and, where no
/// manifest tells datasets apart, their sizes and the first case.
std::uint64_t outline_of(const Dataset& dataset) {
  if (dataset.layout() == Layout::packed) return 0;
  std::string outline = dataset.manifest() ? "" : dataset.read_case(0).input;
  for (const CaseFiles& files : dataset.files()) {
    outline += files.name + '\0';
    if (dataset.manifest()) continue;
    outline += fmt::format("{} {} ", fs::file_size(dataset.folder() / files.input()),
                           fs::file_size(dataset.folder() / files.answer()));
  }
  return hash_bytes(outline);
}

RunResult check_part(const Dataset& dataset, Method method, const std::optional<Shard>& shard,
                     CaseRange wanted) {
  if (dataset.layout() == Layout::files) return check_files(dataset, method, wanted);
  if (shard) {
    if (auto result = check_by_index(dataset, method, wanted)) return std::move(*result);
  }
  // Cases may have been added since the manifest counted them.
  if (!shard || shard->number == shard->count) {
    wanted.end = std::numeric_limits<std::uint64_t>::max();
  }
  return check_by_scan(dataset, method, wanted);
}

}  // namespace

RunResult run_dataset(const Dataset& dataset, Method method, const std::optional<Shard>& shard) {
  const Stopwatch stopwatch;
  CaseRange wanted{0, dataset.files().size()};
  if (shard) {
    const std::uint64_t cases = cases_to_share(dataset);
    wanted = {shard->begin(cases), shard->end(cases)};
  }
  RunResult result = check_part(dataset, method, shard, wanted);
  result.dataset = dataset.identity(result.tally.total, result.tally.checksums);
  result.shard = shard;
  result.method = method;
  result.first_case = wanted.begin;
  if (const auto& manifest = dataset.manifest()) {
    result.as_generated = {manifest->count, manifest->checksums};
  }
  if (shard) {
    result.outline = outline_of(dataset);
  } else {
    result.warnings = dataset.edits(result.dataset);
  }
  if (shard && result.as_scanned && result.as_generated) {
    result.warnings.emplace_back(
        "checksum mismatch: the dataset was edited after it was generated, so this shard read all "
        "of it to find its part");
  }
  if (shard && !dataset.left_out().empty()) result.warnings.push_back(dataset.left_out());
  result.wall_seconds = stopwatch.wall_seconds();
  result.cpu_seconds = stopwatch.cpu_seconds();
  result.threads = tbb::this_task_arena::max_concurrency();
  return result;
}

}  // namespace gridjudge
