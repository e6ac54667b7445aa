#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

namespace gridjudge {

/// Seconds that a pipeline's threads spent in its stages.
struct StageTimes {
  double serial = 0;
  double parallel = 0;

  /// The part of the work that more cores cannot speed up.
  double serial_share() const { return serial > 0 ? serial / (serial + parallel) : 0; }
};

/// The steps that each piece of a batch goes through. Steps that are empty are skipped.
template <class Piece>
struct Stages {
  std::function<bool(Piece)> claim;    ///< In order. False ends the batch.
  std::function<void(Piece)> work;     ///< In parallel.
  std::function<void(Piece)> place;    ///< In order: learn what lies before the piece.
  std::function<void(Piece)> finish;   ///< In parallel.
  std::function<void(Piece)> collect;  ///< In order.
};

/// A pipeline runs in the current TBB arena, unless it is given a count of threads to start itself.
/// With only one piece or one thread it does not use TBB, which takes longer to start than a small
/// batch takes to finish.
using OwnThreads = std::optional<int>;

/// How many pieces are in flight at once, which is what bounds a batch's memory.
std::size_t pipeline_depth(OwnThreads own);

/// Runs the stages as a TBB pipeline over slot numbers below pipeline_depth().
StageTimes run_slot_pipeline(const Stages<std::size_t>& stages, OwnThreads own);

/// Runs the stages over a few Piece objects, which are reused so that their buffers are too.
template <class Piece>
StageTimes run_pipeline(const Stages<Piece&>& stages, OwnThreads own = {}) {
  struct alignas(128) Slot {  // No two threads write to one cache line.
    Piece piece;
  };
  std::vector<Slot> slots(pipeline_depth(own));
  const auto on_slot = [&]<class Result>(const std::function<Result(Piece&)>& step) {
    std::function<Result(std::size_t)> bound;
    if (step) bound = [&](std::size_t slot) { return step(slots[slot].piece); };
    return bound;
  };
  return run_slot_pipeline({on_slot(stages.claim), on_slot(stages.work), on_slot(stages.place),
                            on_slot(stages.finish), on_slot(stages.collect)},
                           own);
}

}  // namespace gridjudge
