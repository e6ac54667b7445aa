#include "profiling/statistics.hpp"

#include <algorithm>
#include <cmath>

namespace gridjudge {

double percentile(std::span<const double> sorted, double fraction) {
  const double place = fraction * static_cast<double>(sorted.size() - 1);
  const auto below = static_cast<std::size_t>(place);
  const std::size_t above = std::min(below + 1, sorted.size() - 1);
  return std::lerp(sorted[below], sorted[above], place - std::floor(place));
}

Rate summarise(std::vector<double> samples) {
  std::ranges::sort(samples);
  const double median = percentile(samples, 0.5);
  return {median, (percentile(samples, 0.75) - percentile(samples, 0.25)) / median};
}

Change compare_rates(Rate before, Rate now) {
  const double noise = 1 + std::max(0.10, 2 * (before.spread + now.spread));
  if (now.median > before.median * noise) return Change::faster;
  return now.median * noise < before.median ? Change::slower : Change::none;
}

}  // namespace gridjudge
