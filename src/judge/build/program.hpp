#pragma once

#include <atomic>
#include <future>
#include <optional>
#include <shared_mutex>

#include "sandbox/sandbox.hpp"
#include "source/clues.hpp"
#include "source/hash_order.hpp"

namespace gridjudge {

/// A program is stopped at this many times its time limit. Neighbours on a core or its caches can
/// nearly double its CPU time, so a run that ends before then may be one that passes when alone.
inline constexpr double kUsualGrace = 2;
/// Neighbours never make a run this much slower, so one that is stopped here needs no second look.
inline constexpr double kSureGrace = 3;

/// Lets builds and runs go side by side, or one run go alone.
class LoadGate {
 public:
  std::shared_lock<std::shared_mutex> together() {
    const std::lock_guard in_line(queue_);
    return std::shared_lock(machine_);
  }

  std::unique_lock<std::shared_mutex> alone() {
    const std::lock_guard in_line(queue_);
    return std::unique_lock(machine_);
  }

 private:
  std::mutex queue_;  ///< Without it, overlapping runs could keep alone() waiting forever.
  std::shared_mutex machine_;
};

/// What a program's runs have shown so far, on all threads.
struct TrackRecord {
  // The limits for which it had to be stopped while it ran alone.
  std::atomic<bool> stopped_for_cpu = false;
  std::atomic<bool> stopped_for_wall = false;
  /// A fresh run has differed from a warm one, so no warm run of it counts.
  std::atomic<bool> differs_when_warm = false;
};

/// A built program. Threads may share it, each with a Judge of its own. Its Builder must outlive
/// it.
struct Program {
  const Language* language = nullptr;
  std::string dialect;  ///< The one in which it was built. Empty if its language has none.
  Limits limits;
  double grace = kUsualGrace;
  bool errors_are_output = false;
  SandboxPlan plan;
  HashOrder hash_order = HashOrder::unseen;
  std::vector<Words> commands;  ///< One for each hash seed.
  /// The plan for warm runs, if the language has a host for them. That is built on first use.
  /// The host's command may still hold {hash_seed}.
  std::shared_future<std::optional<SandboxPlan>> warm_plan;
  Words warm_order;  ///< Sent to the host for each run, before the hash seed and the arguments.
  std::string hard_coded_file;
  std::vector<Prompt> prompts;
  bool may_send_signals = false;
  LoadGate* gate = nullptr;
  std::unique_ptr<TrackRecord> record = std::make_unique<TrackRecord>();

  Words command_with(const Words& arguments, HashSeed seed = kFirstHashSeed) const {
    return joined(commands.at(seed - kFirstHashSeed), arguments);
  }
};

}  // namespace gridjudge
