#include "drawing/recent_traces.hpp"

namespace gridjudge::drawing {
namespace {

std::size_t bytes_in(const Trace& trace) {
  return sizeof trace + trace.text.size() + trace.choices.size() * sizeof(Choice) +
         trace.calls.size() * sizeof(Call);
}

}  // namespace

SharedTrace RecentTraces::find(std::uint64_t checksum) const {
  const std::lock_guard lock(mutex_);
  const auto found = traces_.find(checksum);
  return found != traces_.end() ? found->second : nullptr;
}

void RecentTraces::add(std::uint64_t checksum, const SharedTrace& trace) {
  constexpr std::size_t kMostBytes = std::size_t{64} << 20;
  const std::lock_guard lock(mutex_);
  if (!traces_.emplace(checksum, trace).second) return;
  oldest_first_.push_back(checksum);
  bytes_ += bytes_in(*trace);
  for (; bytes_ > kMostBytes && oldest_first_.size() > 1; oldest_first_.pop_front())
    bytes_ -= bytes_in(*traces_.extract(oldest_first_.front()).mapped());
}

}  // namespace gridjudge::drawing
