#include "explain/busy_line.hpp"

#include <algorithm>

#include "core/text/characters.hpp"
#include "judge/run/probed_program.hpp"
#include "source/edits/loops.hpp"
#include "source/edits/schema.hpp"

namespace gridjudge {
namespace {

using Counts = std::vector<std::uint64_t>;

/// How often each probe is passed late in a run, so that what the program does at its start does
/// not count. The run is stopped after more and more steps, and the last two stops are compared.
/// Empty if the program ends, or breaks a limit too soon.
Counts late_counts(const ProbedProgram& probed, std::string_view input) {
  constexpr double kLongEnoughSeconds = 0.3;
  Counts earlier;
  Counts late;
  for (std::uint64_t steps = 1000;; steps *= 4) {
    const ProbedRun run = probed.run(input, steps);
    if (!run.trace) return late;
    if (run.trace->steps < steps) return {};
    late.resize(earlier.size());
    for (std::size_t probe = 0; probe < late.size(); ++probe)
      late[probe] = run.trace->counts[probe] - std::min(run.trace->counts[probe], earlier[probe]);
    earlier = run.trace->counts;
    if (!late.empty() && probed.seconds_of(*run.trace) > kLongEnoughSeconds) return late;
  }
}

/// What happened in a loop, outside the loops that it holds.
struct Activity {
  std::size_t keyword = 0;
  std::uint64_t rounds = 0;
  bool was_left = false;
};

std::vector<Activity> activities_in(const Code& code, const std::vector<Unit>& units,
                                    const Counts& counts) {
  const std::vector<Stretch> loops = loops_of(code);
  const std::vector<std::size_t> probes = first_probes(code, units);
  std::vector<Activity> activities(loops.size());
  for (std::size_t at = 0; at < units.size(); ++at) {
    if (units[at].kind == Unit::Kind::value) continue;
    const std::size_t start = units[at].tokens.first;
    const bool is_condition = units[at].kind == Unit::Kind::condition;
    // A condition's first probe counts the times that it is false.
    const std::uint64_t first = counts[probes[at]];
    bool is_innermost = true;
    for (std::size_t loop = loops.size(); loop-- > 0;) {
      if (start < loops[loop].first || start >= loops[loop].end) continue;
      Activity& activity = activities[loop];
      activity.was_left |= first > 0 && code[start] == "return";
      if (!std::exchange(is_innermost, false)) continue;
      const bool belongs_to_if =
          is_among(code[start - 1], {"if", "elif"}) || code[start - 2] == "if";
      activity.was_left |= first > 0 && (is_condition ? !belongs_to_if : code[start] == "break");
      activity.rounds =
          std::max(activity.rounds, first + (is_condition ? counts[probes[at] + 1] : 0));
      activity.keyword = loops[loop].first;
    }
  }
  std::erase_if(activities, [](const Activity& each) { return each.rounds == 0; });
  return activities;
}

/// The keyword of the outermost loop that is never left, which is the one with the fewest rounds.
std::optional<std::size_t> busy_loop(const Code& code, std::vector<Activity> activities) {
  // No probe sees the end of a loop over a collection, so such a loop is the last suspect.
  const auto is_for_each = [&](const Activity& loop) {
    const Stretch head{loop.keyword + 2, code.after(loop.keyword + 1)};
    return code[loop.keyword] == "for" &&
           (code.dialect() == Dialect::python || code.find(head, {";"}) == head.end);
  };
  std::erase_if(activities, [](const Activity& each) { return each.was_left; });
  if (activities.empty()) return std::nullopt;
  if (std::ranges::all_of(activities, is_for_each))
    return std::ranges::max(activities, {}, &Activity::rounds).keyword;
  std::erase_if(activities, is_for_each);
  return std::ranges::min(activities, {}, &Activity::rounds).keyword;
}

std::size_t busiest_token(const Code& code, const std::vector<Unit>& units, const Counts& counts) {
  const std::vector<std::size_t> probes = first_probes(code, units);
  const std::size_t probe = std::ranges::max_element(counts) - counts.begin();
  return units[std::ranges::upper_bound(probes, probe) - probes.begin() - 1].tokens.first;
}

}  // namespace

std::optional<BusyLine> find_busy_line(Builder& builder, const BuildRecipe& recipe,
                                       std::string_view input) {
  constexpr double kLongestRun = 2;
  Limits limits = recipe.limits;
  limits.time_seconds = kLongestRun;
  const auto probed = ProbedProgram::build(builder, recipe.source, limits, Edits::none);
  const Counts counts = probed ? late_counts(*probed, input) : Counts();
  if (counts.empty()) return std::nullopt;

  const SourceFile& file = recipe.source.files[0];
  const Code code(file.code, *recipe.source.language->edits);
  const std::optional<std::size_t> loop =
      busy_loop(code, activities_in(code, probed->units(), counts));
  const std::size_t token = loop ? *loop : busiest_token(code, probed->units(), counts);
  const auto line = std::ranges::count(code.text().substr(0, code.start_of(token)), '\n') + 1;
  return BusyLine{line_in(file, line), loop.has_value()};
}

}  // namespace gridjudge
