#include "batch/run_result.hpp"

#include "core/text/characters.hpp"
#include "core/text/display.hpp"

namespace gridjudge {
namespace {

std::string as_listed(std::string_view answer) {
  constexpr std::size_t kLongestShown = 60;
  return excerpt(single_spaced(answer), kLongestShown);
}

}  // namespace

Failure Failure::wrong(std::string name, std::string_view stored, std::string_view right_answer) {
  return {std::move(name), as_listed(stored), as_listed(right_answer)};
}

Failure Failure::invalid(std::string name, std::string_view stored, const Diagnostic& error,
                         std::string_view file) {
  return {std::move(name), as_listed(stored), std::nullopt, printable(error.headline(file)),
          error.marked_line()};
}

bool Tally::count(std::uint64_t index, std::string_view input, std::string_view stored,
                  bool is_valid, bool is_sound) {
  ++total;
  bytes += input.size();
  checksums.add(index, input, stored);
  if (is_sound) return false;
  ++failed;
  if (!is_valid) ++invalid;
  return failures.size() < kListedFailures;
}

void Tally::append(const Tally& next) {
  total += next.total;
  failed += next.failed;
  invalid += next.invalid;
  bytes += next.bytes;
  checksums += next.checksums;
  for (const Failure& failure : next.failures) {
    if (failures.size() < kListedFailures) failures.push_back(failure);
  }
}

}  // namespace gridjudge
