#include "grammar/writing/chooser.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace gridjudge::grammar {
namespace {

constexpr std::int64_t kUsualDecimals = 6;
constexpr std::int64_t kMostDecimals = 400;

/// The floats in a range that have a given count of decimals, as whole multiples of a unit.
struct DecimalGrid {
  /// Takes the fewest decimals from `fewest` up that put a point in the range, but at most `most`.
  DecimalGrid(const Value& low, const Value& high, std::int64_t fewest, std::int64_t most)
      : decimals(fewest) {
    for (;; ++decimals) {
      unit = power_of_ten(-decimals).to_decimal();
      first = (low / unit).ceiling();
      last = (high / unit).floor();
      if (!is_empty() || decimals >= most) return;
    }
  }

  Value nearest(const Value& number) const {
    return std::clamp(((2 * number / unit + 1) / 2).floor(), first, last);
  }

  std::string spell_fixed(const Value& point) const {
    std::string digits = fmt::format("{:0>{}}", distance(point, 0).to_string(), decimals + 1);
    if (decimals > 0) digits.insert(digits.size() - decimals, ".");
    return point < 0 ? '-' + digits : digits;
  }

  bool is_empty() const { return first > last; }

  std::int64_t decimals;
  Value unit;
  Value first;
  Value last;
};

/// How many decimals write `number` exactly, but at most `most`.
std::int64_t decimals_in(const Value& number, std::int64_t most) {
  std::int64_t decimals = 0;
  for (Value scaled = number; decimals < most && scaled != scaled.floor(); scaled = scaled * 10)
    ++decimals;
  return decimals;
}

/// `fixed`, such as "-12.5", as "-1.25e1", with its decimals cut or filled to fit.
std::string in_scientific_notation(std::string fixed, std::int64_t fewest, std::int64_t most) {
  const bool is_negative = std::erase(fixed, '-') > 0;
  const auto point = static_cast<std::int64_t>(std::min(fixed.find('.'), fixed.size()));
  std::erase(fixed, '.');
  const std::size_t zeros = std::min(fixed.find_first_not_of('0'), fixed.size() - 1);
  std::string decimals = fixed.substr(zeros + 1);
  decimals.resize(
      std::clamp<std::int64_t>(std::max<std::int64_t>(std::ssize(decimals), 1), fewest, most), '0');
  return fmt::format("{}{}{}{}e{}", is_negative ? "-" : "", fixed[zeros],
                     decimals.empty() ? "" : ".", decimals,
                     point - static_cast<std::int64_t>(zeros) - 1);
}

}  // namespace

Value Chooser::draw(const Command& command, const Value& low, const Value& high, bool is_size) {
  // A WHILE that has passed its aim is waiting for a value that ends it, usually the lowest one.
  if (rounds_left < 0 && random_.percent(75)) return low;
  return is_size ? style_.size(low, high)
                 : style_.value(command, low, high, std::max<std::int64_t>(rounds_left, 0));
}

Value Chooser::integer(const Command& command, const Step& step, const Value& low,
                       const Value& high, bool is_size) {
  const auto within = [&](const Value& value) { return std::clamp(value, low, high); };
  switch (step.plan) {
    case Step::Plan::keep:
      return within(step.value.floor());
    case Step::Plan::keep_offset:
      return within(low + (step.value - step.low).floor());
    case Step::Plan::draw_within:
      return draw(command, within(step.low.ceiling()),
                  within(std::max(step.low.ceiling(), step.high.floor())), is_size);
    default:
      return draw(command, low, high, is_size);
  }
}

std::optional<std::string> Chooser::decimal(const Command& command, const Step& step,
                                            const Value& low, const Value& high,
                                            std::span<const std::int64_t> precision) {
  const bool is_precise = !precision.empty();
  const auto limit = [&](int end) {
    return std::clamp<std::int64_t>(precision[end], 0, kMostDecimals);
  };
  const std::int64_t fewest = is_precise ? limit(0) : 0;
  const std::int64_t most = is_precise ? std::max(fewest, limit(1)) : kMostDecimals;
  const bool is_scientific = command.notation == Command::Notation::scientific;
  const std::int64_t usual = is_precise ? most : kUsualDecimals;
  const std::int64_t wanted =
      step.is_kept() ? decimals_in(step.value, std::max<std::int64_t>(usual, 3 * kUsualDecimals))
      : random_.percent(50) ? usual
                            : random_.between(0, usual);
  const bool is_wished = step.plan == Step::Plan::draw_within;
  const DecimalGrid grid(is_wished ? std::clamp(step.low, low, high) : low,
                         is_wished ? std::clamp(step.high, low, high) : high,
                         std::clamp(wanted, fewest, most), is_scientific ? kMostDecimals : most);
  if (grid.is_empty()) return std::nullopt;
  const std::string fixed = grid.spell_fixed(
      step.is_kept() ? grid.nearest(step.value) : draw(command, grid.first, grid.last, false));
  return is_scientific ? in_scientific_notation(fixed, fewest, most) : fixed;
}

std::int64_t Chooser::draw_length(std::int64_t low, std::int64_t high) {
  high = std::max(low, std::min<std::int64_t>(high, shape_.most_values));
  return high - low > 8 ? style_.size(low, high).clamped() : low + random_.between(0, high - low);
}

std::string Chooser::string(const Command& command, const Step& step, const Pattern& pattern) {
  const auto shortest = static_cast<std::int64_t>(pattern.shortest());
  const auto longest = static_cast<std::int64_t>(
      pattern.longest() < Pattern::kEndless ? pattern.longest() : shortest + kLongestOpenRun);
  const bool is_wished = step.plan == Step::Plan::draw_within;
  const std::int64_t low = is_wished ? step.low.clamped() : shortest;
  const bool is_open = !is_wished || step.high >= static_cast<std::int64_t>(Pattern::kEndless);
  const std::size_t length =
      std::min<std::size_t>(draw_length(low, is_open ? longest : step.high.clamped()), kMostBytes);
  std::string old =
      step.plan != Step::Plan::draw && step.value.is_string() ? step.value.text() : "";
  if (step.is_kept() && pattern.matches(old)) return old;
  const Pattern::Dice dice{
      .letter =
          [&](std::int64_t count) { return style_.value(command, 0, count - 1, 0).clamped(); },
      .shape = [&](std::size_t count) { return random_.next() % count; },
      .size = [&](std::int64_t fewest, std::int64_t most) { return draw_length(fewest, most); },
      .most_bytes = kMostBytes};
  // Drawing a list by its length would fill the longest string with only the longest items. So a
  // list is mostly drawn by its count instead.
  if (!is_wished && pattern.has_list() &&
      (pattern.longest() == Pattern::kEndless || random_.percent(75)))
    return pattern.draw_lists(shape_.most_values, dice);
  std::string fresh = pattern.draw(length, dice);
  // A string that must change its length keeps as much of itself as it can.
  old = (old + fresh).substr(0, length);
  return is_wished && pattern.matches(old) ? old : fresh;
}

}  // namespace gridjudge::grammar
