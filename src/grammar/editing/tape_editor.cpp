#include "grammar/editing/tape_editor.hpp"

#include <algorithm>
#include <iterator>

namespace gridjudge::grammar {
namespace {

/// A round that is copied may hold a loop of its own, so one edit could ask for gigabytes. This
/// limit is still enough for the largest case that the writer accepts.
constexpr std::size_t kMostGrowth = 384 * kMebibyte;

template <class Items>
void splice_items(Items& items, std::size_t first, std::size_t count,
                  const TapeEditor::Sources& sources, const typename Items::value_type& fresh) {
  if (first + count > items.size()) return;
  Items added;
  added.reserve(sources.size());
  for (const std::size_t source : sources)
    added.push_back(source < items.size() ? items[source] : fresh);
  const auto place = items.erase(items.begin() + first, items.begin() + first + count);
  items.insert(place, std::make_move_iterator(added.begin()), std::make_move_iterator(added.end()));
}

}  // namespace

TapeEditor::TapeEditor(Tape tape) : tape_(std::move(tape)) {
  for_each_step(tape_, [&](Step& step) {
    if (sites_.size() <= step.command->site) sites_.resize(step.command->site + 1);
    sites_[step.command->site].push_back(&step);
  });
  std::erase_if(sites_, [](const std::vector<Step*>& steps) { return steps.empty(); });
}

Step* TapeEditor::count_of(const Step& run) const {
  for (const std::vector<Step*>& steps : sites_) {
    if (steps[0]->command->kind != Command::Kind::integer) continue;
    const auto found = std::ranges::lower_bound(steps, run.counted_at, {}, &Step::at);
    if (found != steps.end() && (*found)->at == run.counted_at) return *found;
  }
  return nullptr;
}

std::int64_t TapeEditor::room_in(const Step& run) const {
  const Step* const count = count_of(run);
  if (count != nullptr) return (count->high - count->value).clamped();
  return run.command->kind == Command::Kind::repeat ? 0 : (run.high - run.measure()).clamped();
}

void TapeEditor::splice(const Step& run, std::size_t first, std::size_t count,
                        const Sources& sources) {
  const MemoryLimit limit(kMostGrowth);
  const std::size_t counted_at = run.counted_at;
  Step* const counter = count_of(run);
  if (counter != nullptr)
    counter->value = counter->value + (std::ssize(sources) - static_cast<std::int64_t>(count));
  const Step* const only = counter == nullptr ? &run : nullptr;
  for_each_step(tape_, [&](Step& step) {
    if (only != nullptr ? &step != only : step.counted_at != counted_at) return;
    if (step.value.is_string()) {
      std::string text = step.value.text();
      splice_items(text, first, count, sources, text.empty() ? ' ' : text[0]);
      step.value = Value::string(std::move(text));
    } else {
      splice_items(step.rounds, first, count, sources, {});
      step.value = std::ssize(step.rounds);
    }
  });
}

Tape TapeEditor::take(Step::Plan plan) && {
  for_each_step(tape_, [&](Step& step) {
    if (step.is_kept() && step.value.is_integer()) step.plan = plan;
  });
  return std::move(tape_);
}

}  // namespace gridjudge::grammar
