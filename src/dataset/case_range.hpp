#pragma once

#include <algorithm>
#include <cstdint>

#include "core/system/pipeline.hpp"

namespace gridjudge {

/// The cases numbered from `begin` up to, but not including, `end`.
struct CaseRange {
  std::uint64_t begin = 0;
  std::uint64_t end = 0;

  std::uint64_t size() const { return end - begin; }
  bool contains(std::uint64_t index) const { return index >= begin && index < end; }

  /// Moves up to `count` cases from the front into `taken`. False if there were none.
  bool take(std::uint64_t count, CaseRange& taken) {
    taken = {begin, std::min(begin + count, end)};
    begin = taken.end;
    return taken.size() > 0;
  }
};

/// For cases that are a file each: calls `work(index)` in parallel, and then, in order,
/// `collect(index, what work returned)`.
template <class Work, class Collect>
StageTimes for_each_in_order(CaseRange left, const Work& work, const Collect& collect) {
  struct Piece {
    CaseRange cases;
    std::vector<std::invoke_result_t<Work, std::uint64_t>> results;
  };
  // A small dataset may consist of slow or large cases, so each of them gets a piece of its own.
  const std::uint64_t piece_size = std::clamp<std::uint64_t>(left.size() / 64, 1, 32);
  const auto work_on = [&](Piece& piece) {
    piece.results.clear();
    for (auto i = piece.cases.begin; i < piece.cases.end; ++i) piece.results.push_back(work(i));
  };
  const auto collect_from = [&](Piece& piece) {
    for (std::uint64_t i = piece.cases.begin; auto& result : piece.results) collect(i++, result);
  };
  return run_pipeline<Piece>(
      {.claim = [&](Piece& piece) { return left.take(piece_size, piece.cases); },
       .work = work_on,
       .collect = collect_from});
}

}  // namespace gridjudge
