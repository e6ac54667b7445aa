#include "batch/run.hpp"

#include <limits>

#include <oneapi/tbb/enumerable_thread_specific.h>
#include <oneapi/tbb/task_arena.h>

#include "core/system/progress.hpp"
#include "core/system/stopwatch.hpp"
#include "dataset/case_range.hpp"
#include "dataset/packed_walk.hpp"

namespace gridjudge {
namespace {

/// Checks the wanted cases of a packed dataset, from a bookmark on.
class PackedCheck {
 public:
  PackedCheck(const Dataset& dataset, Method method, CaseRange wanted, const Bookmark& start,
              std::optional<ByteRange> part)
      : checker_(dataset.checker()),
        wanted_(wanted),
        inputs_(dataset.folder() / kInputsFile),
        answers_(dataset.folder() / kAnswersFile, start.answer_bytes),
        walk_(File::open(inputs_), dataset.required_problem().batch_solver(), {method}, &answers_,
              start, part),
        checksums_(start.checksums),
        progress_("Checked", dataset.manifest() && !part ? dataset.manifest()->count : 0) {}

  RunResult run() {
    RunResult result;
    const auto collect = [&](const Piece& piece) {
      result.tally.append(piece.tally);
      (checksums_ += piece.tally.checksums) += piece.unwanted;
      progress_.advance(piece.size());
    };
    result.serial_share =
        walk_.run<Piece>([&](Piece& piece) { compare(piece); }, collect).serial_share();
    for (const AnswerSpread& spread : spreads_) result.answers += spread;
    return result;
  }

  /// Of all the cases up to where the walk ended, wanted or not.
  Totals totals() const { return {walk_.cases(), checksums_}; }
  std::uint64_t count_all_answers() { return walk_.answers() + answers_.count_rest(); }

 private:
  struct Piece : PackedCases {
    Tally tally;
    Checksums unwanted;
  };

  void compare(Piece& piece) {
    piece.tally = {};
    piece.unwanted = {};
    AnswerSpread& spread = spreads_.local();
    auto next_error = piece.solved.errors.begin();
    for (std::size_t i = 0; i < piece.size(); ++i) {
      const SolvedCase& solved = piece.solved.cases[i];
      const std::uint64_t index = piece.cases_before + i;
      const std::string_view input = piece.input(i);
      const std::string_view stored = piece.stored_answer(i);
      const Diagnostic* error = solved.valid ? nullptr : &*next_error++;
      if (!wanted_.contains(index)) {
        piece.unwanted.add(index, input, stored);
        continue;
      }
      if (solved.valid) spread.add(solved.answer);
      const fmt::format_int digits(solved.answer);
      const std::string_view answer(digits.data(), digits.size());
      const bool is_sound = solved.valid && checker_.accepts(input, answer, stored);
      if (!piece.tally.count(index, input, stored, solved.valid, is_sound)) continue;
      const std::string name = std::to_string(index + 1);
      piece.tally.failures.push_back(
          solved.valid ? Failure::wrong(name, stored, answer)
                       : Failure::invalid(name, stored, *error, inputs_.native()));
    }
  }

  const Checker& checker_;
  CaseRange wanted_;
  fs::path inputs_;
  AnswerReader answers_;
  PackedWalk walk_;
  Checksums checksums_;
  tbb::enumerable_thread_specific<AnswerSpread> spreads_;
  Progress progress_;
};

/// Checks the wanted cases of a packed dataset by reading all of it.
RunResult check_by_scan(const Dataset& dataset, Method method, CaseRange wanted) {
  PackedCheck check(dataset, method, wanted, {}, std::nullopt);
  RunResult result = check.run();
  try {
    require_pairs(dataset.folder(), check.totals().cases, check.count_all_answers());
  } catch (const UsageError& mismatch) {
    // A damaged case can hide where the next one starts, so it is the likely cause.
    for (const Failure& failure : result.tally.failures) {
      if (!failure.actual)
        throw UsageError("{}\n{}{}", mismatch.what(), failure.error, failure.marked_line);
    }
    throw;
  }
  result.as_scanned = check.totals();
  return result;
}

/// Reads only what lies between the manifest's bookmarks around the wanted cases. It returns
/// nothing if there is no index, or if the files no longer match it.
std::optional<RunResult> check_by_index(const Dataset& dataset, Method method, CaseRange wanted) {
  if (!dataset.manifest() || dataset.manifest()->index.empty()) return std::nullopt;
  const std::vector<Bookmark>& index = dataset.manifest()->index;
  if (index.back().input_bytes != fs::file_size(dataset.folder() / kInputsFile) ||
      index.back().answer_bytes != fs::file_size(dataset.folder() / kAnswersFile)) {
    return std::nullopt;
  }
  Bookmark from;
  Bookmark to = index.back();
  for (const Bookmark& mark : index) {
    if (mark.cases <= wanted.begin) from = mark;
    if (mark.cases >= wanted.end && mark.cases < to.cases) to = mark;
  }
  PackedCheck check(dataset, method, wanted, from, ByteRange{from.input_bytes, to.input_bytes});
  RunResult result = check.run();
  if (check.totals() != Totals{to.cases, to.checksums}) return std::nullopt;
  return result;
}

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

/// The count of cases that the shards divide among them. Every shard must arrive at the same count,
/// even if the files were edited.
std::uint64_t cases_to_share(const Dataset& dataset) {
  if (dataset.layout() == Layout::files) return dataset.files().size();
  if (dataset.manifest()) return dataset.manifest()->count;
  return AnswerReader(dataset.folder() / kAnswersFile).count_rest();
}

/// A hash by which `merge` tells whether shards of the files layout read the same dataset. It
/// covers what every shard can see cheaply: the names of the files and, if there is no manifest to
/// identify the dataset, their sizes and the first input.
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
