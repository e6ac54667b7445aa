#pragma once

#include <deque>
#include <memory>
#include <mutex>
#include <unordered_map>

#include "drawing/protocol.hpp"

namespace gridjudge::drawing {

using SharedTrace = std::shared_ptr<const Trace>;

/// The traces of the latest cases, by a checksum of each case. A search or a shrinking comes back
/// to one case many times, and each reading would cost a run of the validator. Thread-safe.
class RecentTraces {
 public:
  /// Null if it is not known.
  SharedTrace find(std::uint64_t checksum) const;
  /// Forgets the oldest ones if there is no room for this one.
  void add(std::uint64_t checksum, const SharedTrace& trace);

 private:
  mutable std::mutex mutex_;
  std::unordered_map<std::uint64_t, SharedTrace> traces_;
  std::deque<std::uint64_t> oldest_first_;
  std::size_t bytes_ = 0;
};

}  // namespace gridjudge::drawing
