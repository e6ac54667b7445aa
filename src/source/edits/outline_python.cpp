#include "core/text/characters.hpp"
#include "source/edits/outline.hpp"

namespace gridjudge {
namespace {

bool starts_line(const Code& code, std::size_t at) {
  const std::string_view gap = code.gap_before(at);
  const std::size_t line_break = gap.find_first_of("\r\n");
  return line_break != gap.npos && (gap.substr(0, line_break).find('#') != gap.npos ||
                                    !gap.substr(0, line_break).ends_with('\\'));
}

void outline_line(const Code& code, Stretch line, std::vector<Unit>& units) {
  const std::string_view gap = code.gap_before(line.first);
  std::string indent(gap.substr(gap.find_last_of("\r\n") + 1));
  const std::string_view word = code[line.first];
  if (is_among(word, {"if", "elif", "while", "for", "else", "try", "except", "finally", "with",
                      "def", "class", "async", "case"}) ||
      code[line.end - 1] == ":") {
    const Stretch head{line.first + 1, code.find(line, {":"})};
    if (is_among(word, {"if", "elif", "while"}) && head.size() > 0 && code.spell(head) != "True")
      units.push_back({Unit::Kind::condition, head});
    const Stretch items{code.find(head, {"in"}) + 1, head.end};
    if (word == "for" && items.first < items.end) units.push_back({Unit::Kind::value, items});
    line.first = head.end + 1;
    indent += ' ';
  }
  if (line.first >= line.end || code[line.first].ends_with('"') || code[line.first].ends_with('\''))
    return;
  if (is_among(code[line.first], {"import", "from", "global", "nonlocal", "pass", "@"})) return;
  units.push_back({Unit::Kind::statement, line, std::move(indent)});
}

}  // namespace

std::vector<Unit> outline_of_python(const Code& code) {
  std::vector<Unit> units;
  for (Stretch line; line.end < code.size(); line.first = line.end) {
    do {
      line.end = code.after(line.end);
    } while (line.end < code.size() && !starts_line(code, line.end));
    outline_line(code, line, units);
  }
  return units;
}

}  // namespace gridjudge
