#include "core/system/work_clock.hpp"

#include <ctime>

namespace gridjudge {
namespace {

thread_local double added_seconds = 0;

}  // namespace

void WorkClock::add(double seconds) { added_seconds += seconds; }

double WorkClock::now() {
  timespec own{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &own);
  return added_seconds + static_cast<double>(own.tv_sec) + static_cast<double>(own.tv_nsec) / 1e9;
}

}  // namespace gridjudge
