#include "source/edits/loops.hpp"

#include "core/text/characters.hpp"

namespace gridjudge {
namespace {

/// The token after the statement that starts at `at`.
std::size_t end_of_statement(const Code& code, std::size_t at) {
  bool takes_else = false;
  while (is_among(code[at], {"for", "while", "if"}) && code[at + 1] == "(") {
    takes_else |= code[at] == "if";
    at = code.after(at + 1);
  }
  if (code[at] == "do") return code.find({code.after(at + 1), code.size()}, {";"}) + 1;
  at = code[at] == "{" ? code.after(at) : code.find({at, code.size()}, {";"}) + 1;
  return takes_else && code[at] == "else" ? end_of_statement(code, at + 1) : at;
}

std::vector<Stretch> loops_with_braces(const Code& code) {
  std::vector<Stretch> loops;
  for (std::size_t at = 0; at < code.size(); ++at) {
    const bool closes_do =
        code[at] == "while" && code[at - 1] == "}" && code[code.after(at + 1)] == ";";
    if (is_among(code[at], {"for", "while", "do"}) && !closes_do)
      loops.push_back({at, end_of_statement(code, at)});
  }
  return loops;
}

std::vector<Stretch> loops_of_python(const Code& code) {
  std::vector<Stretch> loops;
  struct OpenLoop {
    std::size_t indent;
    std::size_t number;
  };
  std::vector<OpenLoop> open;
  for (std::size_t at = 0; at < code.size(); at = code.after(at)) {
    const std::string_view gap = code.gap_before(at);
    const std::size_t line_break = gap.find_last_of("\r\n");
    if (at > 0 && line_break == gap.npos) continue;
    const std::size_t indent = gap.size() - (line_break + 1);
    for (; !open.empty() && open.back().indent >= indent; open.pop_back())
      loops[open.back().number].end = at;
    if (!is_among(code[at], {"for", "while"})) continue;
    open.push_back({indent, loops.size()});
    loops.push_back({at, code.size()});
  }
  return loops;
}

}  // namespace

std::vector<Stretch> loops_of(const Code& code) {
  return code.dialect() == Dialect::python ? loops_of_python(code) : loops_with_braces(code);
}

}  // namespace gridjudge
