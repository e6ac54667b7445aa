#pragma once

#include <mutex>
#include <set>
#include <string>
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

  /// All that is known, in a form that the build cache can keep.
  std::vector<std::string> as_texts() const;
  /// Adds the cases of which as_texts() has told.
  void add_all(const std::vector<std::string>& texts);

 private:
  mutable std::mutex mutex_;
  std::set<std::string> hashes_;
  std::string shortest_;
  std::string reason_;
};

}  // namespace gridjudge
