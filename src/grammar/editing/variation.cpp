#include <algorithm>
#include <array>
#include <numeric>
#include <span>

#include "grammar/editing/edits.hpp"
#include "grammar/writing/style.hpp"

namespace gridjudge::grammar {
namespace {

class Variation {
 public:
  Variation(Tape tape, Random& random, bool may_grow)
      : editor_(std::move(tape)), random_(random), may_grow_(may_grow) {}

  Tape make() && {
    if (editor_.sites().empty()) return std::move(editor_).take(Step::Plan::keep);
    bool goes_on = true;
    while (goes_on) goes_on = edit_once() && random_.percent(35);
    return std::move(editor_).take(random_.percent(70) ? Step::Plan::keep_offset
                                                       : Step::Plan::keep);
  }

 private:
  /// From 1 to `most`, mostly small.
  std::size_t some(std::size_t most) {
    return 1 + draw_any_magnitude<Value>(static_cast<std::int64_t>(most) - 1, random_).clamped();
  }

  /// A random index. The first and the last are favoured, because programs often go wrong there.
  std::size_t place_among(std::size_t count) {
    return random_.percent(80) ? random_.below(count) : random_.percent(50) ? 0 : count - 1;
  }

  /// The steps of a random site. Sites with many steps, such as the cells of a grid, are favoured,
  /// but only so far that a size, which has a single step, is still picked often.
  const std::vector<Step*>& any_site() {
    const std::vector<Step*>& first = random_.pick(editor_.sites());
    const std::vector<Step*>& second = random_.pick(editor_.sites());
    return second.size() > first.size() && random_.percent(60) ? second : first;
  }

  /// Returns false after a splice, which no other edit may follow.
  bool edit_once() {
    std::span<Step* const> steps = any_site();
    const std::size_t first = place_among(steps.size());
    Step& step = *steps[first];
    if (step.command->is_loop() || (is_run(step) && random_.percent(40))) {
      edit_run(step);
      return false;
    }
    if (steps.size() == 1 || random_.percent(70)) {
      step.value = other_value(step);
    } else {
      edit_many(random_.percent(40) ? steps : steps.subspan(first, some(steps.size() - first)));
    }
    return true;
  }

  Value any_value(const Step& step) {
    const Value width = step.high - step.low;
    if (step.value.is_integer()) return step.low + width.draw_up_to(random_);
    return step.low + width.to_decimal() * random_.between(0, 1000) / 1000;
  }

  Value nudge(const Step& step) {
    const Value amount = random_.percent(60)
                             ? 1
                             : 1 + draw_any_magnitude((step.high - step.low).floor() / 4, random_);
    return random_.percent(50) ? amount : 0 - amount;
  }

  Value other_letter(Step& step) {
    std::string text = step.value.text();
    if (step.command->pattern == nullptr || text.empty() || random_.percent(20))
      step.plan = Step::Plan::draw;
    if (!step.is_kept()) return step.value;
    const std::size_t first = place_among(text.size());
    const std::size_t count = random_.percent(70) ? 1 : some(text.size() - first);
    text.replace(first, count, count, random_.pick(step.command->pattern->alphabet()));
    return Value::string(std::move(text));
  }

  Value other_value(Step& step) {
    if (step.value.is_string()) return other_letter(step);
    const int way = step.high - step.low < 4 ? 0 : random_.below(8);
    const Step& other = *random_.pick(any_site());
    Value value = way <= 1                               ? any_value(step)
                  : way == 2                             ? step.low
                  : way == 3                             ? step.high
                  : way == 4 && other.value.is_integer() ? other.value + random_.between(-1, 1)
                                                         : step.value + nudge(step);
    if (value == step.value) value = step.value == step.low ? step.high : step.low;
    return step.command->is_size && !may_grow_ ? std::min(value, step.value) : value;
  }

  void edit_many(std::span<Step* const> steps) {
    Step& model = *random_.pick(steps);
    const bool is_string = model.value.is_string();
    const int way = random_.below(is_string ? 3 : 7);
    const Value value = random_.percent(50) ? model.value : other_value(model);
    const Value offset = is_string ? 0 : value - model.low;
    const Value shift = is_string ? 0 : nudge(model);
    const int share = random_.pick(std::array{100, 100, 100, 50, 10});
    for (std::size_t at = 0; at < steps.size(); ++at) {
      Step& step = *steps[at];
      if (!random_.percent(share)) continue;
      switch (way) {
        case 0:
          step.plan = Step::Plan::draw;
          break;
        case 1:
        case 2:
          step.value = is_string ? value : step.low + offset;
          break;
        case 3:
          step.value = step.value + shift;
          break;
        case 4:
          step.value = step.value + (step.value - step.low + 1);
          break;
        case 5:
          step.value = step.low + (step.value - step.low) / 2;
          break;
        default:
          step.value = value + static_cast<std::int64_t>(at) * (shift > 0 ? 1 : -1);
      }
    }
  }

  void edit_run(const Step& run) {
    const std::size_t length = length_of(run);
    const std::size_t room =
        may_grow_ ? std::min<std::size_t>({static_cast<std::size_t>(editor_.room_in(run)),
                                           16 * length + kLongestOpenRun, Shape::kMostValues})
                  : 0;
    const std::size_t first = length == 0 ? 0 : place_among(length);
    const std::size_t count = length == 0 ? 0 : some(length - first);
    const std::size_t growth = room == 0 || random_.percent(30) ? room : some(room);
    const auto repeated = [&](std::size_t size) {
      TapeEditor::Sources sources(size);
      for (std::size_t at = 0; at < size; ++at)
        sources[at] = count == 0 ? TapeEditor::kFresh : first + at % count;
      return sources;
    };
    switch (random_.below(room > 0 ? 7 : 4)) {
      case 0:
        return editor_.splice(run, first, count, {});
      case 1:
        return editor_.splice(run, first, count, TapeEditor::Sources(count, TapeEditor::kFresh));
      case 2:
        return editor_.splice(run, first, length - first, repeated(length - first));
      case 3: {
        TapeEditor::Sources order(length);
        std::iota(order.begin(), order.end(), 0);
        if (length > 0)
          std::swap(order[first],
                    order[random_.percent(50) ? (first + 1) % length : place_among(length)]);
        return editor_.splice(run, 0, length, order);
      }
      case 4:
        return editor_.splice(run, random_.percent(50) ? first : length, 0,
                              TapeEditor::Sources(growth, TapeEditor::kFresh));
      default:
        return editor_.splice(run, first, count, repeated(count + growth));
    }
  }

  TapeEditor editor_;
  Random& random_;
  bool may_grow_;
};

}  // namespace

Tape varied(Tape tape, Random& random, bool may_grow) {
  return Variation(std::move(tape), random, may_grow).make();
}

}  // namespace gridjudge::grammar
