#include "core/system/pipeline.hpp"

#include <array>
#include <chrono>

#include <oneapi/tbb/parallel_pipeline.h>
#include <oneapi/tbb/task_arena.h>

#include "core/system/threads.hpp"

namespace gridjudge {
namespace {

constexpr auto kInOrder = tbb::filter_mode::serial_in_order;
constexpr auto kParallel = tbb::filter_mode::parallel;

/// Adds the time for which it lives to a total.
class StageTimer {
 public:
  explicit StageTimer(double& seconds) : seconds_(seconds) {}
  ~StageTimer() { seconds_ += std::chrono::duration<double>(Clock::now() - start_).count(); }

 private:
  using Clock = std::chrono::steady_clock;
  double& seconds_;
  Clock::time_point start_ = Clock::now();
};

/// Piece n uses slot n modulo the count of slots. No more pieces than slots are in flight and they
/// leave in order, so a slot is always free again when its turn comes.
class SlotPipeline {
 public:
  SlotPipeline(const Stages<std::size_t>& stages, OwnThreads own)
      : claim_(stages.claim),
        steps_{{{kParallel, stages.work},
                {kInOrder, stages.place},
                {kParallel, stages.finish},
                {kInOrder, stages.collect}}},
        own_(own),
        times_(pipeline_depth(own)) {}

  StageTimes run() {
    if (times_.size() == 1) {
      while (claim_next()) run_alone();
    } else if (claim_next()) {
      if (!claim_next())
        run_alone();
      else if (own_)
        with_threads(*own_, [this] { run_in_arena(); });
      else
        run_in_arena();
    }
    StageTimes total;
    for (const StageTimes& slot : times_) {
      total.serial += slot.serial;
      total.parallel += slot.parallel;
    }
    return total;
  }

 private:
  struct Step {
    tbb::filter_mode mode;
    std::function<void(std::size_t)> work;
  };

  bool claim_next() {
    const std::size_t slot = claimed_++ % times_.size();
    const StageTimer timer(times_[slot].serial);
    return claim_(slot);
  }

  std::size_t take(const Step& step, std::size_t slot) {
    const StageTimer timer(step.mode == kParallel ? times_[slot].parallel : times_[slot].serial);
    if (step.work) step.work(slot);
    return slot;
  }

  void run_alone() {
    for (const Step& step : steps_) take(step, 0);
  }

  /// run() has claimed two pieces to see whether TBB is needed, so those enter the pipeline first.
  void run_in_arena() {
    std::size_t started = 0;
    auto chain = tbb::make_filter<void, std::size_t>(kInOrder, [&](tbb::flow_control& flow) {
      if (started == claimed_ && !claim_next()) flow.stop();
      return started++ % times_.size();
    });
    for (const Step& step : steps_) {
      chain = chain & tbb::make_filter<std::size_t, std::size_t>(
                          step.mode, [this, &step](std::size_t slot) { return take(step, slot); });
    }
    tbb::parallel_pipeline(
        times_.size(), chain & tbb::make_filter<std::size_t, void>(kInOrder, [](std::size_t) {}));
  }

  std::function<bool(std::size_t)> claim_;
  std::array<Step, 4> steps_;
  OwnThreads own_;
  std::vector<StageTimes> times_;
  std::size_t claimed_ = 0;
};

}  // namespace

std::size_t pipeline_depth(OwnThreads own) {
  // A lone thread is best served by one buffer that stays in its cache.
  return 3 * (own ? *own : tbb::this_task_arena::max_concurrency()) - 2;
}

StageTimes run_slot_pipeline(const Stages<std::size_t>& stages, OwnThreads own) {
  return SlotPipeline(stages, own).run();
}

}  // namespace gridjudge
