#pragma once

#include <atomic>

#include "core/system/pipeline.hpp"
#include "dataset/answer_reader.hpp"
#include "dataset/chunk_reader.hpp"
#include "dataset/manifest.hpp"

namespace gridjudge {

/// Consecutive cases of a packed file, solved and numbered.
struct PackedCases {
  Chunk chunk;
  SolvedText solved;  ///< Its errors have their lines in the whole file.
  StoredAnswers stored;
  std::uint64_t cases_before = 0;
  std::uint64_t lines_before = 0;

  std::size_t size() const { return solved.cases.size(); }
  std::string_view input(std::size_t i) const { return solved.text_of(i, chunk.text); }
  /// Empty where the answers ran out.
  std::string_view stored_answer(std::size_t i) const {
    return i < stored.ends.size() ? stored[i] : "";
  }
};

/// One pass over a file of cases, on every thread of the current arena and in bounded memory.
class PackedWalk {
 public:
  /// With a `part`, the walk starts at `start`. With `answers`, it pairs each case with one.
  PackedWalk(File inputs, const BatchSolver& solver, SolveOptions options,
             AnswerReader* answers = nullptr, const Bookmark& start = {},
             std::optional<ByteRange> part = std::nullopt);

  /// Hands each piece to `in_parallel`, which may be empty, and then to `in_order`. Piece is
  /// PackedCases, or a struct derived from it in which `in_parallel` leaves results for `in_order`.
  template <class Piece>
  StageTimes run(const std::function<void(Piece&)>& in_parallel,
                 const std::function<void(Piece&)>& in_order, OwnThreads own = {}) {
    const StageTimes times = run_pipeline<Piece>(
        {.claim = [&](Piece& piece) { return !stopped_ && inputs_.claim(piece.chunk); },
         .work = [&](Piece& piece) { solve(piece); },
         .place = [&](Piece& piece) { place(piece); },
         .finish = in_parallel,
         .collect = in_order},
        own);
    inputs_.require_unchanged();
    return times;
  }

  /// Reads no further. The pieces that are under way still arrive.
  void stop() { stopped_ = true; }

  /// How many cases, and how many answers, lie before the place that the walk has reached.
  std::uint64_t cases() const { return cases_; }
  std::uint64_t answers() const { return answer_count_; }

 private:
  void solve(PackedCases& piece) const;
  void place(PackedCases& piece);

  const BatchSolver& solver_;
  SolveOptions options_;
  ChunkReader inputs_;
  AnswerReader* answers_;
  std::uint64_t cases_;
  std::uint64_t answer_count_;
  std::uint64_t lines_;
  std::atomic<bool> stopped_ = false;
};

}  // namespace gridjudge
