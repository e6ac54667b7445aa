#include "batch/run_packed.hpp"

#include <fmt/format.h>
#include <oneapi/tbb/enumerable_thread_specific.h>

#include "core/system/progress.hpp"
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

}  // namespace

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

}  // namespace gridjudge
