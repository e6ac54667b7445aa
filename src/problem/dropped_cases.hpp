#pragma once

#include <cstdint>
#include <mutex>
#include <string>
#include <unordered_set>
#include <vector>

namespace gridjudge {

/// Counts the valid cases that could not be used through a fault of the problem's own solution, so
/// that the user hears of them once. Thread-safe.
class DroppedCases {
 public:
  /// `reason` says what the solution does on this input. An input is counted once.
  void add(std::string_view input, std::string_view reason);
  /// One warning with the count and the shortest input, or none if nothing was dropped.
  std::vector<std::string> warnings() const;

 private:
  mutable std::mutex mutex_;
  std::unordered_set<std::uint64_t> hashes_;
  std::string shortest_;
  std::string reason_;
};

}  // namespace gridjudge
