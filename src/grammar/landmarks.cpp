#include "grammar/landmarks.hpp"

#include <algorithm>
#include <span>

#include <fmt/format.h>

#include "grammar/editing/tape_editor.hpp"

namespace gridjudge::grammar {
namespace {

bool has_bounds(const Command& site) {
  return site.is_number() || (site.pattern && site.pattern->shortest() < site.pattern->longest());
}

bool writes_values(const std::vector<Command>& commands) {
  return std::ranges::any_of(commands, [](const Command& command) {
    return command.is_value() || writes_values(command.body) || writes_values(command.otherwise);
  });
}

bool is_first(const Landmark& landmark) {
  return landmark.kind == Landmark::Kind::first_round ||
         landmark.kind == Landmark::Kind::first_of_most;
}

std::span<Step* const> steps_of(const TapeEditor& editor, const Command* site) {
  const auto found =
      std::ranges::find(editor.sites(), site, [](const auto& steps) { return steps[0]->command; });
  return found == editor.sites().end() ? std::span<Step* const>() : *found;
}

/// The first or the last run of the landmark's loop, or null if it is missing or has no rounds.
Step* loop_of(const TapeEditor& editor, const Landmark& landmark) {
  const std::span<Step* const> steps = steps_of(editor, landmark.site);
  Step* const loop = steps.empty() ? nullptr : is_first(landmark) ? steps.front() : steps.back();
  return loop != nullptr && !loop->rounds.empty() ? loop : nullptr;
}

bool reaches(const TapeEditor& editor, const Landmark& landmark) {
  using enum Landmark::Kind;
  const auto is_highest = [](const Step* step) { return step->measure() == step->high; };
  if (landmark.kind == all_sizes_highest) {
    return std::ranges::all_of(editor.sites(), [&](const auto& steps) {
      return !steps[0]->command->is_size || std::ranges::any_of(steps, is_highest);
    });
  }
  const std::span<Step* const> steps = steps_of(editor, landmark.site);
  if (landmark.kind == highest) return std::ranges::any_of(steps, is_highest);
  if (landmark.kind == lowest)
    return std::ranges::any_of(steps,
                               [](const Step* step) { return step->measure() == step->low; });
  const Step* const loop = loop_of(editor, landmark);
  return loop != nullptr && (!landmark.needs_most_rounds() || editor.room_in(*loop) == 0);
}

}  // namespace

std::vector<Landmark> landmarks_of(const Syntax& syntax) {
  using enum Landmark::Kind;
  std::vector<Landmark> landmarks;
  for (const Command* site : syntax.sites) {
    const Diagnostic place = diagnostic_at(syntax.source, site->place, "");
    const auto add = [&](Landmark::Kind kind, std::string_view name, std::string_view what) {
      landmarks.push_back(
          {kind, site, fmt::format("{}-at-{}-{}", name, place.line, place.column),
           fmt::format("{}: {} {}.", syntax.line_of(site->place), syntax.quote(*site), what)});
    };
    if (has_bounds(*site)) add(lowest, "lowest", "is at its lower bound");
    if (has_bounds(*site) && (site->is_number() || site->pattern->longest() < Pattern::kEndless))
      add(highest, "highest", "is at its upper bound");
    if (!site->is_loop() || !writes_values(site->body)) continue;
    add(first_round, "first-round", "has a first round that decides the answer");
    add(last_round, "last-round", "has a last round that decides the answer");
    if (site->kind != Command::Kind::repeat) continue;
    add(first_of_most, "first-of-most", "has its most rounds, and the first decides the answer");
    add(last_of_most, "last-of-most", "has its most rounds, and the last decides the answer");
  }
  if (std::ranges::count(syntax.sites, true, &Command::is_size) > 1)
    landmarks.push_back(
        {all_sizes_highest, nullptr, "all-sizes-highest", "Every size is at its upper bound."});
  return landmarks;
}

Survey survey(const Grammar& source, const std::vector<Landmark>& landmarks,
              std::string_view text) {
  const TapeEditor editor(source.tape_of(text));
  Survey found;
  for (const std::vector<Step*>& steps : editor.sites()) {
    if (steps[0]->command->kind == Command::Kind::repeat) continue;
    if (steps[0]->command->kind != Command::Kind::branch) found.choices += steps.size();
    const auto [lowest, highest] = std::ranges::minmax(steps, {}, &Step::measure);
    found.values.push_back({lowest->command, lowest->measure(), highest->measure()});
  }
  for (const Landmark& landmark : landmarks) found.reaches.push_back(reaches(editor, landmark));
  return found;
}

std::vector<std::string> with_round_changed(const Grammar& source, const Landmark& landmark,
                                            const std::string& text) {
  constexpr int kTries = 4;
  Random random(0);
  const auto changed = [&](bool drops) -> std::optional<std::string> {
    TapeEditor editor(source.tape_of(text));
    Step& loop = *loop_of(editor, landmark);
    const std::size_t round = is_first(landmark) ? 0 : loop.rounds.size() - 1;
    const Step* const count = editor.count_of(loop);
    if (drops && (count == nullptr || count->value == count->low)) return std::nullopt;
    drops ? editor.splice(loop, round, 1, {}) : loop.rounds[round].clear();
    return source.text_of(std::move(editor).take(Step::Plan::keep), {.scale = Scale::small},
                          random);
  };
  std::vector<std::string> texts;
  for (int tries = 0; tries < kTries && texts.empty(); ++tries) {
    if (const auto other = changed(false); other && *other != text) texts.push_back(*other);
  }
  if (const auto shorter = changed(true)) texts.push_back(*shorter);
  return texts;
}

std::string with_most_rounds(const Grammar& source, const Landmark& landmark,
                             const std::string& text, Random& random) try {
  TapeEditor editor(source.tape_of(text));
  const Step* const loop = loop_of(editor, landmark);
  const std::size_t room = loop == nullptr ? 0 : editor.room_in(*loop);
  if (room == 0 || room > Shape::kMostValues) return "";
  const std::size_t round = random.below(static_cast<int>(loop->rounds.size()));
  editor.splice(*loop, is_first(landmark) ? round + 1 : round, 0, TapeEditor::Sources(room, round));
  return source.text_of(std::move(editor).take(Step::Plan::keep), {}, random).value_or("");
} catch (const OutOfMemory&) {
  return "";
}

}  // namespace gridjudge::grammar
