#include "explain/growth.hpp"

#include <algorithm>
#include <cmath>

#include "core/text/characters.hpp"
#include "explain/shrink.hpp"
#include "judge/run/tool.hpp"

namespace gridjudge {
namespace {

using Measure = Growth::Measure;

std::uint64_t size_of(std::string_view text, Measure measure) {
  if (measure == Measure::characters) return text.size();
  if (measure == Measure::values) return case_size(text).tokens;
  std::uint64_t largest = 0;
  for (auto token = take_token(text); !token.empty(); token = take_token(text))
    largest = std::max(largest, parse_number<std::uint64_t>(token).value_or(0));
  return largest;
}

/// Valid inputs of many sizes that are cut from one, and the program's time on each.
class Ladder {
 public:
  Ladder(const Problem& problem, Tool& program, Measure measure)
      : problem_(problem), program_(program), measure_(measure) {}

  std::vector<Growth::Point> climb_to(const std::string& input) && {
    Rung too_slow{input, size_of(input, measure_)};
    std::vector<Rung> rungs = halves_of(too_slow);
    while (!rungs.empty() && is_in_time(rungs.back())) rungs.pop_back();
    if (!rungs.empty()) too_slow = std::move(rungs.back());
    // A time that explodes is near zero at half the size, so the last gap is narrowed.
    for (int tries = 0; tries < kMostNarrowings && is_far_from_limit(); ++tries) {
      const std::uint64_t third =
          std::max<std::uint64_t>(1, (too_slow.size - points_.back().size) / 3);
      std::optional<Rung> middle =
          cut(too_slow, points_.back().size + third, too_slow.size - third);
      if (!middle) break;
      if (!is_in_time(*middle)) too_slow = std::move(*middle);
    }
    return std::move(points_);
  }

 private:
  struct Rung {
    std::string input;
    std::uint64_t size;
  };

  static constexpr std::size_t kMostHalves = 10;
  static constexpr int kMostNarrowings = 4;

  /// A valid input that is smaller than `whole` and has at least the size `least`. The search for
  /// it ends at the size `enough`. No program is run.
  std::optional<Rung> cut(const Rung& whole, std::uint64_t least, std::uint64_t enough) const {
    constexpr int kMostTries = 200;
    Rung best = whole;
    const auto is_nearer = [&](const std::string& text) {
      const std::uint64_t size = size_of(text, measure_);
      if (size < least || size >= best.size) return false;
      best = {text, size};
      return true;
    };
    int tries = 0;
    shrink(problem_, whole.input, is_nearer,
           [&] { return best.size <= enough || ++tries > kMostTries; });
    return best.size < whole.size ? std::optional(std::move(best)) : std::nullopt;
  }

  /// From large to small.
  std::vector<Rung> halves_of(const Rung& whole) const {
    std::vector<Rung> rungs;
    while (rungs.size() < kMostHalves) {
      const Rung& last = rungs.empty() ? whole : rungs.back();
      std::optional<Rung> half = cut(last, last.size / 3, last.size / 5 * 3);
      if (!half) break;
      rungs.push_back(std::move(*half));
    }
    return rungs;
  }

  bool is_in_time(const Rung& rung) {
    const ProgramRun run = program_.run({}, rung.input);
    if (run.succeeded()) points_.push_back({rung.size, run.cpu_seconds});
    return run.stopped_by == Limit::none;
  }

  bool is_far_from_limit() const {
    return !points_.empty() && points_.back().seconds < program_.program().limits.time_seconds / 4;
  }

  const Problem& problem_;
  Tool& program_;
  Measure measure_;
  std::vector<Growth::Point> points_;
};

/// The time of the quickest run stands for that of the program's start.
double start_seconds(const std::vector<Growth::Point>& points) {
  return std::ranges::min(points, {}, &Growth::Point::seconds).seconds;
}

}  // namespace

std::optional<double> Growth::exponent() const {
  const double start = start_seconds(points);
  const double noise = 0.005 + start / 2;
  const auto first = std::ranges::find_if(
      points, [&](const Point& point) { return point.seconds - start > noise; });
  const Point& last = points.back();
  if (first == points.end() || first->size == 0 || last.size <= first->size ||
      last.seconds <= first->seconds)
    return std::nullopt;
  return std::log((last.seconds - start) / (first->seconds - start)) /
         std::log(static_cast<double>(last.size) / static_cast<double>(first->size));
}

std::optional<Growth> measure_growth(const Problem& problem, Builder& builder,
                                     const BuildRecipe& recipe, const std::string& input) {
  constexpr double kLongestRun = 2;
  constexpr double kClearRise = 0.03;
  constexpr std::size_t kLongWord = 20;
  Limits limits = recipe.limits;
  limits.time_seconds = std::min(limits.time_seconds, kLongestRun);
  Tool program(builder, recipe.source.files[0].shown_name(), recipe.source, limits);
  const bool has_long_words = input.size() > kLongWord * case_size(input).tokens;
  for (const Measure measure :
       {has_long_words ? Measure::characters : Measure::values, Measure::largest_number}) {
    std::vector<Growth::Point> points = Ladder(problem, program, measure).climb_to(input);
    if (!points.empty() && points.back().seconds > 2 * start_seconds(points) + kClearRise)
      return Growth{measure, std::move(points), size_of(input, measure),
                    recipe.limits.time_seconds};
  }
  return std::nullopt;
}

}  // namespace gridjudge
