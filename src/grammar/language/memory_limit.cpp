#include "grammar/language/memory_limit.hpp"

#include <utility>

#include <fmt/format.h>

#include "core/text/display.hpp"

namespace gridjudge::grammar {
namespace {

/// What the heap itself spends on each allocation.
constexpr std::size_t kHeapOverhead = 16;

/// One thread may free what another took, so only the change during a limit's life has a meaning.
thread_local std::int64_t bytes_held = 0;
thread_local const MemoryLimit* innermost_limit = nullptr;

}  // namespace

MemoryLimit::MemoryLimit(std::size_t bytes)
    : bytes_(bytes), held_before_(bytes_held), outer_(std::exchange(innermost_limit, this)) {}

MemoryLimit::~MemoryLimit() { innermost_limit = outer_; }

void MemoryLimit::take(std::size_t bytes) {
  const std::int64_t held = bytes_held + static_cast<std::int64_t>(bytes + kHeapOverhead);
  const MemoryLimit* const limit = innermost_limit;
  if (limit != nullptr && std::cmp_greater(held - limit->held_before_, limit->bytes_)) {
    throw OutOfMemory(fmt::format("the grammar needs more than {} MiB of memory here",
                                  with_commas(limit->bytes_ / kMebibyte)));
  }
  bytes_held = held;
}

void MemoryLimit::give_back(std::size_t bytes) noexcept {
  bytes_held -= static_cast<std::int64_t>(bytes + kHeapOverhead);
}

}  // namespace gridjudge::grammar
