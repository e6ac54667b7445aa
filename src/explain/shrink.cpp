#include "explain/shrink.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "core/hash.hpp"
#include "core/system/work_clock.hpp"
#include "core/text/characters.hpp"
#include "problem/shrinker.hpp"

namespace gridjudge {
namespace {

/// How much a number adds to a CaseSize.
double weight_of(std::string_view token, double magnitude) {
  constexpr double kLargestPlainNumber = 10'000;
  if (magnitude <= kLargestPlainNumber) return magnitude;
  const std::string_view significant = token.substr(0, token.find_last_not_of("0.") + 1);
  return magnitude * std::pow(1.5, std::ranges::count_if(significant, is_digit) - 1);
}

/// Three searches take turns. Descent simplifies a failing case until no simplification fails.
/// Small fresh cases may fail in a shorter way that descent could never reach. A walk changes the
/// best case at random while it still fails, which can give descent a new start.
class ShrinkSearch {
 public:
  ShrinkSearch(const Problem& problem, const std::string& text,
               const std::function<bool(const std::string&)>& still_fails,
               const std::function<bool()>& out_of_time,
               const std::function<void(const std::string&)>& note_unused)
      : problem_(problem),
        still_fails_(still_fails),
        out_of_time_(out_of_time),
        note_unused_(note_unused),
        best_(text) {
    verdicts_.emplace(hash_bytes(text), true);
  }

  Shrunk run() {
    try_small_cases(kFirstSmallCases);
    descend(best_);
    for (int idle_rounds = 0; idle_rounds < kIdleRounds && !out_of_time_(); ++idle_rounds) {
      const CaseSize before = case_size(best_);
      try_small_cases(kLaterSmallCases);
      walk();
      if (case_size(best_).tokens < before.tokens) idle_rounds = 0;
    }
    return {best_, out_of_time_()};
  }

 private:
  static constexpr int kFirstSmallCases = 40;
  static constexpr int kLaterSmallCases = 150;
  static constexpr int kWalkSteps = 60;
  static constexpr int kIdleRounds = 5;
  static constexpr std::size_t kSlowToMake = 64 * kKiB;

  bool fails(const std::string& text) {
    const std::uint64_t hash = hash_bytes(text);
    if (const auto known = verdicts_.find(hash); known != verdicts_.end()) return known->second;
    if (out_of_time_()) return false;
    const bool is_valid = problem_.rules.is_valid(text);
    if (!is_valid) note_unused_(text);
    const bool failed = is_valid && still_fails_(text);
    verdicts_.emplace(hash, failed);
    if (failed && case_size(text) < case_size(best_)) best_ = text;
    return failed;
  }

  /// After each step it goes on from the same place in the new list of simplifications, because
  /// the ones before that place have just been of no use.
  void descend(std::string text) {
    for (std::size_t place = 0; !out_of_time_() && descended_.insert(hash_bytes(text)).second;) {
      const auto candidates = problem_.shrinker().simplifications(text);
      const CaseSize size = case_size(text);
      std::size_t left = candidates.size();
      for (; left > 0 && !out_of_time_(); --left, ++place) {
        place %= candidates.size();
        std::string candidate = candidates[place]();
        const bool is_smaller = case_size(candidate) < size;
        if (!is_smaller && candidate.size() > kSlowToMake) note_unused_(candidate);
        if (!is_smaller || !fails(candidate)) continue;
        text = std::move(candidate);
        break;
      }
      if (left == 0) return;
    }
  }

  void try_small_cases(int count) {
    if (problem_.parts.generator == nullptr) return;
    // Small cases are not the main search, so fewer are made if making one is slow.
    constexpr double kMostSeconds = 0.1;
    constexpr int kFewest = 2;
    std::vector<std::string> cases;
    Cost cost;
    for (int made = 0; made < count && (made < kFewest || cost.seconds() < kMostSeconds); ++made) {
      const WorkClock clock;
      note_unused_(cases.emplace_back(problem_.shrinker().small_case(random_)));
      cost += {problem_.rules.seconds_to_make(0), clock.seconds()};
    }
    std::ranges::stable_sort(cases, {}, case_size);
    // A somewhat longer case may still descend further than the best so far.
    const std::size_t most_tokens = case_size(best_).tokens + 6;
    const auto failing = std::ranges::find_if(cases, [&](const std::string& text) {
      return case_size(text).tokens <= most_tokens && !verdicts_.contains(hash_bytes(text)) &&
             fails(text);
    });
    if (failing != cases.end()) descend(*failing);
  }

  void walk() {
    std::string here = best_;
    for (int step = 0; step < kWalkSteps && !out_of_time_(); ++step) {
      std::string next = problem_.shrinker().variation(here, random_);
      note_unused_(next);
      if (fails(next)) here = std::move(next);
    }
    descend(here);
  }

  const Problem& problem_;
  const std::function<bool(const std::string&)>& still_fails_;
  const std::function<bool()>& out_of_time_;
  const std::function<void(const std::string&)>& note_unused_;
  Random random_{0};
  std::unordered_map<std::uint64_t, bool> verdicts_;  ///< By hash, as a case may be megabytes.
  std::unordered_set<std::uint64_t> descended_;  ///< The cases whose simplifications were tried.
  std::string best_;
};

}  // namespace

CaseSize case_size(std::string_view text) {
  CaseSize size;
  for (auto token = take_token(text); !token.empty(); token = take_token(text)) {
    ++size.tokens;
    const bool is_number = is_digit(token.back()) && token.size() < 250 &&
                           (token[0] != '0' || token.starts_with("0."));
    const double number = is_number ? parse_number<double>(token).value_or(NAN) : NAN;
    if (std::isfinite(number)) {
      size.sum += weight_of(token, std::abs(number));
    } else if (token.size() > 1) {
      for (const unsigned char letter : token) size.sum += letter;
    }
  }
  return size;
}

Shrunk shrink(const Problem& problem, const std::string& text,
              const std::function<bool(const std::string&)>& still_fails,
              const std::function<bool()>& out_of_time,
              const std::function<void(const std::string&)>& note_unused) {
  if (problem.parts.shrinker == nullptr) return {text};
  return ShrinkSearch(problem, text, still_fails, out_of_time, note_unused).run();
}

}  // namespace gridjudge
