#include "grammar/language/regex/pattern.hpp"

#include <algorithm>
#include <set>

namespace gridjudge::grammar {
namespace {

std::size_t excess(std::size_t amount, std::size_t over) { return amount - std::min(amount, over); }

void gather_letters(const Outline& node, std::set<char>& letters) {
  letters.insert(node.letters.begin(), node.letters.end());
  for (const Outline& part : node.parts) gather_letters(part, letters);
}

bool is_list(const Outline& node) {
  return node.kind == Outline::Kind::repetition && node.most > 1 && node.most < Outline::kEndless &&
         node.parts[0].shortest < node.parts[0].longest;
}

bool holds_list(const Outline& node) {
  return is_list(node) || (node.longest > 0 && std::ranges::any_of(node.parts, holds_list));
}

struct Drawing {
  const Pattern::Dice& dice;
  std::string text;

  bool is_full() const { return text.size() > dice.most_bytes; }

  std::size_t between(std::size_t low, std::size_t high) const {
    return high > low ? low + dice.shape(high - low + 1) : low;
  }

  /// Draws `part` so that what follows it can still end the text at `end`.
  void draw_share(const Outline& part, std::size_t end, std::size_t rest_shortest,
                  std::size_t rest_longest) {
    const std::size_t left = excess(end, text.size());
    draw(part, between(std::max(part.shortest, excess(left, rest_longest)),
                       std::min(part.longest, excess(left, rest_shortest))));
  }

  void draw_sequence(const Outline& node, std::size_t end) {
    std::size_t shortest = 0;
    std::size_t longest = 0;
    for (const Outline& part : node.parts) {
      shortest += part.shortest;
      longest += part.longest;
    }
    for (const Outline& part : node.parts)
      draw_share(part, end, shortest -= part.shortest, longest -= part.longest);
  }

  void draw_repeats(const Outline& node, std::size_t length) {
    const Outline& part = node.parts[0];
    if (part.longest == 0) return;
    const std::size_t end = text.size() + length;
    const std::size_t fewest =
        std::clamp((length + part.longest - 1) / part.longest, node.fewest, node.most);
    std::size_t left =
        between(fewest, std::min(node.most, length / std::max<std::size_t>(part.shortest, 1)));
    // Repeats that must be empty need not be drawn.
    if (part.shortest == 0) left = std::min(left, length);
    while (left-- > 0 && !is_full())
      draw_share(part, end, left * part.shortest, left * part.longest);
  }

  void draw_alternative(const Outline& node, std::size_t length) {
    std::vector<const Outline*> fitting;
    for (const Outline& part : node.parts) {
      if (part.shortest <= length && length <= part.longest) fitting.push_back(&part);
    }
    if (fitting.empty()) fitting = {&node.parts[dice.shape(node.parts.size())]};
    draw(*fitting[fitting.size() > 1 ? dice.letter(fitting.size()) : 0], length);
  }

  void draw(const Outline& node, std::size_t length) {
    if (node.kind == Outline::Kind::sequence) draw_sequence(node, text.size() + length);
    if (node.kind == Outline::Kind::repetition) draw_repeats(node, length);
    if (node.kind == Outline::Kind::alternatives) draw_alternative(node, length);
    if (!node.letters.empty()) text += node.letters[dice.letter(node.letters.size())];
  }

  /// The most bytes for an item in or beside a list. An open one, such as [0-9]+, is kept short
  /// enough for a number of 32 bits.
  static std::size_t longest_item(const Outline& item, std::size_t room) {
    constexpr std::size_t kOpenGrowth = 8;
    return std::min(item.longest < Outline::kEndless ? item.longest : item.shortest + kOpenGrowth,
                    std::max(item.shortest, room));
  }

  void draw_lists(const Outline& node, std::size_t room) {
    if (!holds_list(node)) return draw(node, dice.size(node.shortest, longest_item(node, room)));
    if (node.kind == Outline::Kind::alternatives)
      return draw_lists(node.parts[dice.shape(node.parts.size())], room);
    if (node.kind == Outline::Kind::sequence) {
      const std::size_t end = text.size() + room;
      for (const Outline& part : node.parts) draw_lists(part, excess(end, text.size()));
      return;
    }
    const Outline& item = node.parts[0];
    // A list that is optional, or repeated without a greatest count, is drawn once.
    if (!is_list(node) && node.fewest <= 1) return draw_lists(item, room);
    const std::size_t fitting = room / std::max<std::size_t>(item.shortest, 1);
    const std::size_t rounds =
        dice.size(item.shortest == 0 ? std::min(node.fewest, room) : node.fewest,
                  std::clamp(fitting, node.fewest, node.most));
    for (std::size_t round = 0; round < rounds && !is_full(); ++round)
      draw(item, between(item.shortest, longest_item(item, room / rounds)));
  }
};

}  // namespace

Pattern::Pattern(std::string_view expression)
    : root_(outline_of(expression)), matcher_(root_), has_list_(holds_list(root_)) {
  std::set<char> letters;
  gather_letters(root_, letters);
  alphabet_.assign(letters.begin(), letters.end());
}

std::string Pattern::draw(std::size_t length, const Dice& dice) const {
  Drawing drawing{dice};
  drawing.draw(root_, length);
  return std::move(drawing.text);
}

std::string Pattern::draw_lists(std::size_t room, const Dice& dice) const {
  Drawing drawing{dice};
  drawing.draw_lists(root_, room);
  return std::move(drawing.text);
}

}  // namespace gridjudge::grammar
