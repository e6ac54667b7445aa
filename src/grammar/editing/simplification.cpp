#include <algorithm>
#include <map>
#include <set>
#include <span>

#include "grammar/editing/edits.hpp"
#include "grammar/editing/graphs.hpp"
#include "grammar/editing/parts.hpp"

namespace gridjudge::grammar {
namespace {

Value plainest(const Step& step) { return std::clamp<Value>(0, step.low, step.high); }

bool is_plain(const Step& step) {
  if (!step.value.is_string()) return step.command->is_loop() || step.value == plainest(step);
  const Pattern* const pattern = step.command->pattern.get();
  return pattern == nullptr ||
         step.value.text().find_first_not_of(pattern->alphabet().substr(0, 1)) == std::string::npos;
}

void make_plain(Step& step, std::size_t first = 0, std::size_t count = std::string::npos) {
  if (is_plain(step)) return;
  if (!step.value.is_string()) {
    step.value = plainest(step);
    return;
  }
  std::string text = step.value.text();
  std::fill_n(text.begin() + first, std::min(count, text.size() - first),
              step.command->pattern->alphabet()[0]);
  step.value = Value::string(std::move(text));
}

/// The amounts to try subtracting from a value that is `excess` away from its plainest. The first
/// leaves half of its digits, and the others take ever smaller shares.
std::vector<Value> cuts_of(const Value& excess) {
  constexpr std::size_t kMostCuts = 32;
  std::vector<Value> cuts;
  if (excess.bits() > 4)
    cuts.push_back(excess - excess / Value(2).power(static_cast<std::int64_t>(excess.bits() / 2)));
  for (Value cut = excess / 2; cut != 0 && cuts.size() < kMostCuts;
       cut = cut / (distance(cut, 0) > 3 ? 4 : 2))
    cuts.push_back(cut);
  return cuts;
}

/// The powers of ten below a large integer, and that integer rounded to its first digits, both
/// ways.
std::vector<Value> rounder_values(const Value& value) {
  std::vector<Value> values;
  if (!value.is_small()) return values;
  const Value sign = value < 0 ? -1 : 1;
  Value power = 10;
  for (; power < value * sign; power = power * 10) values.push_back(power * sign);
  for (int digits = 1; digits <= 2 && power > 100; ++digits) {
    power = power / 10;
    if (value % power == 0) continue;
    values.push_back(value - value % power);
    values.push_back(values.back() + power * sign);
  }
  return values;
}

void rank_numbers(const TapeEditor& editor, const std::function<bool(const Step&)>& is_chosen) {
  std::set<std::size_t> counts;
  for (const std::vector<Step*>& steps : editor.sites()) {
    for (const Step* step : steps) counts.insert(step->counted_at);
  }
  std::map<Value, std::vector<Step*>> by_value{{0, {}}};
  for (const std::vector<Step*>& steps : editor.sites()) {
    for (Step* step : steps) {
      if (step->command->kind == Command::Kind::integer && !counts.contains(step->at) &&
          is_chosen(*step))
        by_value[step->value].push_back(step);
    }
  }
  std::int64_t rank = -std::distance(by_value.begin(), by_value.find(0));
  for (const auto& equal : by_value) {
    for (Step* step : equal.second) step->value = rank;
    ++rank;
  }
}

class Simplifier {
 public:
  explicit Simplifier(Tape tape) : editor_(std::move(tape)) {}

  std::vector<std::function<Tape(Tape)>> edits() && {
    if (editor_.sites().empty()) return {};
    for (std::size_t parts = 1; parts <= kMostParts; parts *= 2) {
      if (parts == 1 || parts == 16) close_gaps();
      for (std::size_t site = 0; site < editor_.sites().size(); ++site) drop_parts(site, parts);
      for (std::size_t site = 0; site < editor_.sites().size(); ++site) flatten_parts(site, parts);
    }
    for (std::size_t site = 0; site < editor_.sites().size(); ++site) lower_each(site);
    return std::move(edits_);
  }

 private:
  using Steps = std::span<Step* const>;
  using Edit = std::function<void(TapeEditor&, Steps)>;

  void add(std::size_t site, Edit edit, Step::Plan plan = Step::Plan::keep) {
    edits_.emplace_back([site, plan, edit = std::move(edit)](Tape tape) {
      TapeEditor editor(std::move(tape));
      edit(editor, editor.sites()[site]);
      return std::move(editor).take(plan);
    });
  }

  /// True if the lower bounds within a loop change from round to round, as in a rising list.
  static bool has_chain(const Step& run) {
    if (run.rounds.size() < 2) return false;
    return !std::ranges::equal(run.rounds.front(), run.rounds.back(), {}, &Step::low, &Step::low);
  }

  void drop_parts(std::size_t site, std::size_t parts) {
    const Steps steps = editor_.sites()[site];
    for (std::size_t at = 0; at < std::min(steps.size(), kMostParts / parts); ++at) {
      const Step& run = *steps[at];
      if (!is_run(run)) return;
      const Step* const count = editor_.count_of(run);
      if (count != nullptr && !counts_cut_.emplace(count, parts).second && !lists_edges(run))
        continue;
      const Value spare = count != nullptr ? count->value - count->low : run.measure() - run.low;
      for_each_part(length_of(run), parts, [&](std::size_t first, std::size_t size) {
        size = std::min<std::size_t>(size, spare.clamped());
        const Edit drop = [=](TapeEditor& editor, Steps all) {
          editor.splice(*all[at], first, size, {});
        };
        if (size > 0) add(site, drop);
        if (size > 0 && has_chain(run)) add(site, drop, Step::Plan::keep_offset);
        if (size > 0 && lists_edges(run)) {
          add(site, [=](TapeEditor& editor, Steps all) {
            contract_edges(editor, *all[at], first, size);
          });
        }
        if (size > 0 && count != nullptr && size <= 2) drop_and_renumber(site, at, first, size);
      });
    }
  }

  /// Drops rounds from a list, and renumbers what points into it. A value that ranges from 0 or 1
  /// to about the count is probably an index, so it is lowered if it points past the cut.
  void drop_and_renumber(std::size_t site, std::size_t at, std::size_t first, std::size_t size) {
    const Value count = editor_.count_of(*editor_.sites()[site][at])->value;
    const auto is_place = [=](const Step* step) {
      return step->command->kind == Command::Kind::integer && !step->command->is_size &&
             step->low >= 0 && step->low <= 1 && distance(step->high, count) <= 2;
    };
    for (std::size_t other = 0; other < editor_.sites().size(); ++other) {
      if (!is_place(editor_.sites()[other][0])) continue;
      add(site, [=](TapeEditor& editor, Steps runs) {
        for (const Steps places : std::span(editor.sites()).subspan(other)) {
          for (Step* step : places) {
            if (is_place(step) && step->high == editor.sites()[other][0]->high &&
                step->value > static_cast<std::int64_t>(first))
              step->value = step->value - static_cast<std::int64_t>(size);
          }
        }
        editor.splice(*runs[at], first, size, {});
      });
    }
  }

  /// Replaces numbers by their ranks, which keeps their order and which of them are equal. One edit
  /// does so for all numbers that are not counts. The others each do so for the numbers that share
  /// an upper bound, such as the names of a graph's vertices.
  void close_gaps() {
    add(0,
        [](TapeEditor& editor, Steps) { rank_numbers(editor, [](const Step&) { return true; }); });
    std::set<Value> bounds;
    for (const Steps steps : editor_.sites()) {
      const Value& bound = steps[0]->high;
      if (steps[0]->command->kind != Command::Kind::integer || !bounds.insert(bound).second)
        continue;
      add(0, [=](TapeEditor& editor, Steps) {
        rank_numbers(editor,
                     [&](const Step& step) { return step.high == bound || step.value == bound; });
      });
    }
  }

  void flatten_parts(std::size_t site, std::size_t parts) {
    const Steps steps = editor_.sites()[site];
    for_each_part(steps.size(), parts, [&](std::size_t first, std::size_t size) {
      if (std::ranges::all_of(steps.subspan(first, size),
                              [](const Step* step) { return is_plain(*step); }))
        return;
      add(site, [=](TapeEditor&, Steps all) {
        for (Step* step : all.subspan(first, size)) make_plain(*step);
      });
    });
  }

  void lower_each(std::size_t site) {
    const Steps steps = editor_.sites()[site];
    for (std::size_t at = 0; at < std::min(steps.size(), kMostParts); ++at) {
      const Step& step = *steps[at];
      if (is_plain(step)) continue;
      if (step.value.is_string()) {
        for_each_part(length_of(step), std::min(length_of(step), kMostParts),
                      [&](std::size_t first, std::size_t size) {
                        add(site,
                            [=](TapeEditor&, Steps all) { make_plain(*all[at], first, size); });
                      });
        continue;
      }
      const auto set_to = [&](const Value& value, Step::Plan plan) {
        add(
            site, [=](TapeEditor&, Steps all) { all[at]->value = value; }, plan);
      };
      if (!step.value.is_integer()) set_to(step.value.floor(), Step::Plan::keep);
      const Value excess = (step.value - plainest(step)).floor();
      for (const Value& value : rounder_values(step.value)) set_to(value, Step::Plan::keep);
      const bool is_in_chain = at + 1 < steps.size() && steps[at + 1]->low != step.low;
      for (const Value& cut : cuts_of(excess)) {
        set_to(step.value - cut, Step::Plan::keep);
        if (is_in_chain) set_to(step.value - cut, Step::Plan::keep_offset);
      }
    }
  }

  TapeEditor editor_;
  std::set<std::pair<const Step*, std::size_t>> counts_cut_;
  std::vector<std::function<Tape(Tape)>> edits_;
};

}  // namespace

std::vector<std::function<Tape(Tape)>> simplifying_edits(Tape tape) {
  return Simplifier(std::move(tape)).edits();
}

}  // namespace gridjudge::grammar
