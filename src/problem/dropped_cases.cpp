#include "problem/dropped_cases.hpp"

#include <fmt/format.h>

#include "core/hash.hpp"
#include "core/text/characters.hpp"
#include "core/text/display.hpp"

namespace gridjudge {

void DroppedCases::add(std::string_view input, std::string_view reason) {
  const std::lock_guard lock(mutex_);
  if (hashes_.empty() ||
      std::pair(input.size(), input) < std::pair(shortest_.size(), std::string_view(shortest_))) {
    shortest_ = input;
    reason_ = trim(reason);
  }
  hashes_.insert(to_hex(hash_bytes(input)));
}

std::vector<std::string> DroppedCases::warnings() const {
  constexpr std::size_t kLongestInput = 300;
  const std::lock_guard lock(mutex_);
  if (hashes_.empty()) return {};
  return {fmt::format("dropped {} through a fault of the package; the smallest is:\n{}\n{}",
                      counted(hashes_.size(), "valid case"),
                      trim(excerpt(shortest_, kLongestInput)), reason_)};
}

std::vector<std::string> DroppedCases::as_texts() const {
  const std::lock_guard lock(mutex_);
  std::vector<std::string> texts{shortest_, reason_};
  texts.insert(texts.end(), hashes_.begin(), hashes_.end());
  return texts;
}

void DroppedCases::add_all(const std::vector<std::string>& texts) {
  if (texts.size() <= 2) return;
  add(texts[0], texts[1]);
  const std::lock_guard lock(mutex_);
  hashes_.insert(texts.begin() + 2, texts.end());
}

}  // namespace gridjudge
