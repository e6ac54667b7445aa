#pragma once

#include <string>

#include "problem/batch_solver.hpp"

namespace gridjudge::testing {

/// The rule that the parsers break on `text`, which may be any bytes; empty if they break none.
inline std::string broken_parser_rule(const BatchSolver& solver, std::string_view text) {
  // A space before each line end means the same, but keeps the SIMD scanner out.
  std::string spaced;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const bool ends_crlf = text[i] == '\n' && i > 0 && text[i - 1] == '\r';
    if ((text[i] == '\n' || text[i] == '\r') && !ends_crlf) spaced += ' ';
    spaced += text[i];
  }
  const SolvedText fast = solver.solve(text, {});
  const SolvedText slow = solver.solve(spaced, {.method = Method::reference});
  const SolvedText strict = solver.solve(text, {.method = std::nullopt, .strict = true});
  if (fast.cases.size() != slow.cases.size() || fast.cases.size() != strict.cases.size()) {
    return "the readers split the text differently";
  }
  if (fast.lines != slow.lines) return "the readers count lines differently";
  if (!fast.cases.empty() && fast.cases.back().end != text.size()) return "text is left over";

  std::size_t invalid = 0;
  for (std::size_t i = 0; i < fast.cases.size(); ++i) {
    if (fast.cases[i].valid != slow.cases[i].valid) return "the readers differ on validity";
    if (fast.cases[i].answer != slow.cases[i].answer) return "the solvers differ";
    if (strict.cases[i].valid && !fast.cases[i].valid) return "strict accepts an invalid case";
    // With a blank row before it, only the line reader and the writer judge the layout.
    const std::string own(fast.text_of(i, text));
    if (strict.cases[i].valid && solver.exact_layout("\n" + own) != own) {
      return "strict accepts another layout";
    }
    if (!fast.cases[i].valid) ++invalid;
  }
  if (invalid != fast.errors.size()) return "an invalid case has no diagnostic";
  for (const Diagnostic& error : fast.errors) {
    if (error.render("f").find('\x1b') != std::string::npos) return "an escape gets through";
  }
  return "";
}

}  // namespace gridjudge::testing
