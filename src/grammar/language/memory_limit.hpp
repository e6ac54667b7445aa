#pragma once

// A grammar is a program, and can ask for any amount of memory. Whatever it can make grow is
// counted as it is allocated, so that one limit covers it all.

#include <algorithm>
#include <cstdint>
#include <deque>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

namespace gridjudge::grammar {

inline constexpr std::size_t kMebibyte = std::size_t{1} << 20;

/// Thrown in place of an allocation that would pass the MemoryLimit.
struct OutOfMemory : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// While it lives, the counted memory of this thread may grow by at most so many bytes.
class MemoryLimit {
 public:
  explicit MemoryLimit(std::size_t bytes);
  MemoryLimit(const MemoryLimit&) = delete;
  ~MemoryLimit();

  void raise_to(std::size_t bytes) { bytes_ = std::max(bytes_, bytes); }

  /// Counts an allocation, or throws OutOfMemory.
  static void take(std::size_t bytes);
  static void give_back(std::size_t bytes) noexcept;

 private:
  std::size_t bytes_;
  std::int64_t held_before_;
  const MemoryLimit* outer_;
};

/// The standard allocator, under the MemoryLimit.
template <class Item>
struct Counted {
  using value_type = Item;
  // NOLINTNEXTLINE(bugprone-sizeof-expression): a hash table allocates pointers too.
  static constexpr std::size_t kItemBytes = sizeof(Item);

  Counted() = default;
  template <class Other>
  Counted(const Counted<Other>& /*other*/) {}

  Item* allocate(std::size_t count) {
    MemoryLimit::take(count * kItemBytes);
    return std::allocator<Item>().allocate(count);
  }
  void deallocate(Item* items, std::size_t count) noexcept {
    MemoryLimit::give_back(count * kItemBytes);
    std::allocator<Item>().deallocate(items, count);
  }
  friend bool operator==(Counted, Counted) { return true; }
};

using CountedString = std::basic_string<char, std::char_traits<char>, Counted<char>>;
template <class Item>
using CountedVector = std::vector<Item, Counted<Item>>;
template <class Item>
using CountedDeque = std::deque<Item, Counted<Item>>;

}  // namespace gridjudge::grammar
