#include "explain/hidden_cases.hpp"

#include "core/text/characters.hpp"
#include "explain/shrink.hpp"

namespace gridjudge {
namespace {

/// An input that shrinking has left longer than this may still be most of the case that it was.
constexpr std::size_t kMostTokensShown = 64;
constexpr std::size_t kMostBytesShown = 400;

}  // namespace

HiddenCases::HiddenCases(const CaseList& cases) {
  for (std::size_t index = 0; index < cases.size(); ++index) {
    if (cases.is_sample(index)) continue;
    const std::string input = cases.input(index);
    if (input.size() <= 2 * kMostBytesShown) inputs_.insert(hash_bytes(single_spaced(input)));
  }
}

bool HiddenCases::has(std::string_view input) const {
  return inputs_.contains(hash_bytes(single_spaced(input)));
}

bool HiddenCases::may_show(std::string_view input) const {
  return input.size() <= kMostBytesShown && case_size(input).tokens <= kMostTokensShown &&
         !has(input);
}

}  // namespace gridjudge
