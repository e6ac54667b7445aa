#include "grammar/editing/graphs.hpp"

#include <map>
#include <span>

namespace gridjudge::grammar {
namespace {

bool is_integer_step(const Step& step) {
  return step.command != nullptr && step.command->kind == Command::Kind::integer;
}

/// Which vertices have gone into which. Of two that are joined, the lower stays.
class Mergers {
 public:
  void join(const Value& one, const Value& other) {
    const auto [kept, gone] = std::minmax({survivor_of(one), survivor_of(other)});
    if (kept != gone) into_[gone] = kept;
  }

  Value survivor_of(const Value& vertex) {
    Value survivor = vertex;
    while (into_.contains(survivor)) survivor = into_[survivor];
    for (Value next = vertex; next != survivor;) next = std::exchange(into_[next], survivor);
    return survivor;
  }

  std::vector<Value> gone() const {
    std::vector<Value> vertices;
    vertices.reserve(into_.size());
    for (const auto& merger : into_) vertices.push_back(merger.first);
    return vertices;
  }

 private:
  std::map<Value, Value> into_;
};

/// In a list with a round for each vertex, moves those of the `gone` ones to `place`, where they
/// will be cut. Otherwise the weights would end up on other vertices.
void gather_rounds(Step& list, std::span<const Value> gone, const Value& lowest,
                   std::size_t place) {
  CountedVector<Tape> kept;
  CountedVector<Tape> cut;
  for (std::int64_t at = 0; at < std::ssize(list.rounds); ++at)
    (std::binary_search(gone.begin(), gone.end(), lowest + at) ? cut : kept)
        .push_back(std::move(list.rounds[at]));
  kept.insert(kept.begin() + std::min(place, kept.size()), std::make_move_iterator(cut.begin()),
              std::make_move_iterator(cut.end()));
  list.rounds = std::move(kept);
}

}  // namespace

bool lists_edges(const Step& run) {
  if (run.rounds.empty() || run.rounds[0].size() < 2) return false;
  const Step& from = run.rounds[0][0];
  const Step& to = run.rounds[0][1];
  return is_integer_step(from) && is_integer_step(to) && (from.low == 0 || from.low == 1) &&
         distance(from.high, to.high) <= 1;
}

void contract_edges(TapeEditor& editor, const Step& run, std::size_t first, std::size_t count) {
  const Value lowest = run.rounds[0][0].low;
  const Value highest = std::max(run.rounds[0][0].high, run.rounds[0][1].high);
  const Step* const edges = editor.count_of(run);
  Step* vertices = nullptr;
  for (const std::vector<Step*>& steps : editor.sites()) {
    for (Step* step : steps) {
      if (step->command->is_size && step->at < run.rounds[0][0].at &&
          step->value == highest - lowest + 1 &&
          (vertices == nullptr ||
           (vertices != edges && (step->at > vertices->at || step == edges))))
        vertices = step;
    }
  }
  if (vertices == nullptr) return;

  Mergers mergers;
  for (const Tape& edge : std::span(run.rounds).subspan(first, count)) {
    if (edge.size() >= 2 && is_integer_step(edge[0]) && is_integer_step(edge[1]))
      mergers.join(edge[0].value, edge[1].value);
  }
  const std::vector<Value> gone = mergers.gone();
  // Other numbers with those bounds name vertices too, as a query does, up to the next graph.
  std::size_t end = Step::kNowhere;
  for (const std::vector<Step*>& steps : editor.sites()) {
    for (Step* step : steps) {
      if (step->command == vertices->command && step->at > vertices->at)
        end = std::min(end, step->at);
      if (!is_integer_step(*step) || step->command->is_size || step->at < vertices->at ||
          step->at > end || distance(step->high, highest) > 1)
        continue;
      const Value survivor = mergers.survivor_of(step->value);
      step->value = survivor - (std::ranges::lower_bound(gone, survivor) - gone.begin());
    }
  }
  const bool shares_count = edges == vertices;
  for (const std::vector<Step*>& steps : editor.sites()) {
    for (Step* step : steps) {
      if (step != &run && step->counted_at == vertices->at &&
          std::ssize(step->rounds) == vertices->value)
        gather_rounds(*step, gone, lowest, shares_count ? first : step->rounds.size());
    }
  }
  if (!shares_count) vertices->value = vertices->value - std::ssize(gone);
  editor.splice(run, first, count, {});
}

}  // namespace gridjudge::grammar
