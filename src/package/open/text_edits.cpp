#include "package/open/text_edits.hpp"

#include <algorithm>
#include <map>
#include <memory>
#include <span>

#include "core/text/characters.hpp"
#include "core/text/numbers.hpp"
#include "grammar/editing/parts.hpp"
#include "package/open/case_lines.hpp"

namespace gridjudge {
namespace {

template <class Items>
void erase_part(Items& items, std::size_t first, std::size_t size) {
  if (first + size <= items.size())
    items.erase(items.begin() + first, items.begin() + first + size);
}

class TextSimplifier {
 public:
  explicit TextSimplifier(std::string_view text)
      : lines_(std::make_shared<const Lines>(lines_of(text))) {}

  std::vector<std::function<std::string()>> edits() && {
    const Lines& lines = *lines_;
    for (std::size_t parts = 1; parts <= grammar::kMostParts; parts *= 2) {
      grammar::for_each_part(lines.size(), parts,
                             [&](std::size_t first, std::size_t size) { drop_lines(first, size); });
      for (std::size_t line = 0; line < std::min(lines.size(), grammar::kMostParts / parts);
           ++line) {
        if (line == 0 || width_of(lines[line]) != width_of(lines[line - 1]))
          grammar::for_each_part(
              width_of(lines[line]), parts,
              [&](std::size_t first, std::size_t size) { drop_columns(line, first, size); });
      }
    }
    std::size_t words = 0;
    for (std::size_t line = 0; line < lines.size(); ++line) {
      for (std::size_t word = 0; word < lines[line].size() && ++words <= 4 * grammar::kMostParts;
           ++word)
        lower({line, word});
    }
    return std::move(edits_);
  }

 private:
  /// A line of one long word is a row of letters.
  static std::size_t width_of(const Line& line) {
    return line.size() == 1 ? line[0].size() : line.size();
  }

  void add(std::function<void(Lines&)> edit) {
    edits_.emplace_back([original = lines_, edit = std::move(edit)] {
      Lines lines = *original;
      edit(lines);
      return text_of(lines);
    });
  }

  void add_with_counts(std::size_t line, std::size_t size, const std::function<void(Lines&)>& cut) {
    for (const Place count : likely_counts(*lines_, line, size)) {
      add([=](Lines& lines) {
        add_to(lines[count.line][count.word], -static_cast<std::int64_t>(size));
        cut(lines);
      });
    }
    // A heading is never cut without a count: a validator that ignores line breaks would take the
    // next words for the heading.
    const Lines& lines = *lines_;
    const bool is_heading = line == 0 && lines.size() > 1 && lines[0].size() != lines[1].size();
    if (!is_heading) add(cut);
  }

  /// Cuts from the line `from`, and from each later line of the same shape.
  static void cut_columns(Lines& lines, std::size_t from, std::size_t first, std::size_t size) {
    const auto shape = std::pair(lines[from].size(), width_of(lines[from]));
    for (Line& line : std::span(lines).subspan(from)) {
      if (std::pair(line.size(), width_of(line)) != shape) continue;
      line.size() == 1 ? erase_part(line[0], first, size) : erase_part(line, first, size);
    }
  }

  void drop_lines(std::size_t first, std::size_t size) {
    add_with_counts(first, size, [=](Lines& lines) { erase_part(lines, first, size); });
  }

  void drop_columns(std::size_t line, std::size_t first, std::size_t size) {
    add_with_counts(line, size, [=](Lines& lines) { cut_columns(lines, line, first, size); });
    // The lines may be a square grid, which must lose as many rows as columns.
    if (line + width_of((*lines_)[line]) > lines_->size() || size == width_of((*lines_)[line]))
      return;
    add_with_counts(line, size, [=](Lines& lines) {
      cut_columns(lines, line, first, size);
      erase_part(lines, line + first, size);
    });
  }

  void lower(Place place) {
    const std::int64_t number = plain_integer((*lines_)[place.line][place.word]).value_or(0);
    std::vector<std::int64_t> lower{
        0, 1, number / 1000, number / 2, number - number / 8, number - (number > 0 ? 1 : -1)};
    lower.erase(std::unique(lower.begin(), lower.end()), lower.end());
    for (const std::int64_t value : lower) {
      if (number != 0 && value != number)
        add([=](Lines& lines) { lines[place.line][place.word] = std::to_string(value); });
    }
  }

  std::shared_ptr<const Lines> lines_;
  std::vector<std::function<std::string()>> edits_;
};

/// Two vertices, and perhaps a weight.
bool is_edge(const Line& line, std::int64_t vertices) {
  const auto is_vertex = [&](const std::string& word) {
    const std::int64_t number = plain_integer(word).value_or(-1);
    return number >= 0 && number <= vertices;
  };
  return (line.size() == 2 || line.size() == 3) && is_vertex(line[0]) && is_vertex(line[1]);
}

/// `gone` is sorted.
std::string without_vertices(const Lines& lines, std::span<const std::int64_t> gone) {
  const std::int64_t vertices = *plain_integer(lines[0][0]);
  Lines kept{lines[0]};
  std::int64_t edges = 0;
  for (Line line : std::span(lines).subspan(1)) {
    bool stays = true;
    if (is_edge(line, vertices)) {
      ++edges;
      for (std::string& end : std::span(line).first(2)) {
        const auto after = std::ranges::lower_bound(gone, *plain_integer(end));
        stays = stays && (after == gone.end() || *after != *plain_integer(end));
        add_to(end, gone.begin() - after);
      }
    }
    if (stays) kept.push_back(std::move(line));
  }
  add_to(kept[0][0], -std::ssize(gone));
  if (kept[0].size() > 1 && plain_integer(kept[0][1]) == edges)
    add_to(kept[0][1], std::ssize(kept) - std::ssize(lines));
  return text_of(kept);
}

}  // namespace

std::vector<std::function<std::string()>> text_simplifications(std::string_view text) {
  return TextSimplifier(text).edits();
}

std::vector<std::function<std::string()>> vertex_deletions(std::string_view text) {
  const auto lines = std::make_shared<const Lines>(lines_of(text));
  if (lines->empty() || lines->front().empty()) return {};
  const std::int64_t vertices = plain_integer(lines->front()[0]).value_or(0);
  std::map<std::int64_t, int> degrees;
  for (const Line& line : std::span(*lines).subspan(1)) {
    if (!is_edge(line, vertices)) continue;
    for (const std::string& end : std::span(line).first(2)) ++degrees[*plain_integer(end)];
  }
  std::vector<std::int64_t> leaves;
  std::vector<std::int64_t> inner;
  for (const auto& [vertex, degree] : degrees) (degree == 1 ? leaves : inner).push_back(vertex);

  // Leaves go first, as any number of them can go without cutting the graph in two.
  std::vector<std::function<std::string()>> edits;
  for (const std::vector<std::int64_t>& group : {leaves, inner}) {
    for (std::size_t parts = 1; parts <= grammar::kMostParts; parts *= 2) {
      grammar::for_each_part(group.size(), parts, [&](std::size_t first, std::size_t size) {
        const std::vector gone(group.begin() + first, group.begin() + first + size);
        edits.emplace_back([lines, gone] { return without_vertices(*lines, gone); });
      });
    }
  }
  return edits;
}

}  // namespace gridjudge
