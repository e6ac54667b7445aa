#include "explain/hidden_cases.hpp"

#include "core/hash.hpp"
#include "core/text/characters.hpp"
#include "problem/narrator.hpp"

namespace gridjudge {
namespace {

/// Playing a game takes milliseconds, so only this many are played. In a larger dataset, one hidden
/// case is of little use to a student.
constexpr std::size_t kMostGamesPlayed = 500;

/// A hash of the tokens that does not depend on their order.
std::uint64_t sum_of_tokens(std::string_view input) {
  std::uint64_t sum = 0;
  for (auto token = take_token(input); !token.empty(); token = take_token(input))
    sum += hash_bytes(token);
  return sum;
}

/// A hash of the board's size and the moves. Inputs that differ only in parts that the game never
/// reaches get the same hash.
std::uint64_t hash_of_game(const Story& story) {
  std::string moves = std::to_string(story.size);
  for (const Story::Step& step : story.steps) {
    if (step.time > 0) moves += step.event;
  }
  return hash_bytes(moves);
}

}  // namespace

HiddenCases::HiddenCases(const Problem& problem, const CaseList& cases)
    : narrator_(problem.parts.narrator) {
  for (std::size_t index = 0; index < cases.size(); ++index) {
    if (cases.is_sample(index)) continue;
    const std::string input = cases.input(index);
    token_sums_.insert(sum_of_tokens(input));
    if (narrator_ != nullptr && index < kMostGamesPlayed && !cases.is_invalid(index))
      games_.insert(hash_of_game(narrator_->tell(input)));
  }
}

bool HiddenCases::resemble(std::string_view input) const {
  return token_sums_.contains(sum_of_tokens(input)) ||
         (narrator_ != nullptr && games_.contains(hash_of_game(narrator_->tell(input))));
}

}  // namespace gridjudge
