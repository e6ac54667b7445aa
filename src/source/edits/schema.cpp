#include "source/edits/schema.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

namespace gridjudge {
namespace {

/// How a language writes a choice between a unit's mutants. Each arm has a line of its own, so that
/// a compiler's error names it. {0} is a test for the mutant, and {1} the code.
struct Spelling {
  const char* prefix;
  const char* expression_arm;
  const char* truth;
  const char* statement_start;
  const char* statement_arm;
  const char* statement_end;
};

constexpr Spelling kInC{"gridjudge_",       "{0} ? ({1}) :\n",         "!!({})",
                        "{{{0}hit({1});\n", "if ({0}) {{{1}}} else\n", "{{{0}}}}}"};
constexpr Spelling kInJava{"GridjudgeProbes.",   kInC.expression_arm, "({})",
                           kInC.statement_start, kInC.statement_arm,  kInC.statement_end};
constexpr Spelling kInPython{
    "gridjudge_",         "({1}) if {0} else\n", "({})", "\n{2}{0}hit({1})\n{2}if False: pass\n",
    "{2}elif {0}: {1}\n", "{1}else: {0}"};

/// In the order of Dialect.
constexpr std::array kSpellings{kInC, kInJava, kInPython};

class SchemaWriter {
 public:
  SchemaWriter(const Code& code, const std::vector<Mutant>& mutants, Schema& schema)
      : code_(code),
        mutants_(mutants),
        schema_(schema),
        spelling_(kSpellings.at(static_cast<std::size_t>(code.dialect()))) {}

  void write(std::string_view text, Stretch suspects = {}) {
    schema_.text += text;
    if (suspects.size() > 0) schema_.suspects.back() = suspects;
    schema_.suspects.resize(schema_.suspects.size() + std::ranges::count(text, '\n'), suspects);
    if (text.ends_with('\n')) schema_.suspects.back() = {};
  }

  void write_unit(const Unit& unit, std::size_t probe, Stretch own) {
    if (unit.kind == Unit::Kind::statement) {
      write(spell(spelling_.statement_start, spelling_.prefix, probe, unit.indent));
      write_arms(unit, own, spelling_.statement_arm);
      return write(spell(spelling_.statement_end, code_.spell(unit.tokens), unit.indent), own);
    }
    if (unit.kind == Unit::Kind::condition) {
      write(fmt::format("({}test({},\n", spelling_.prefix, probe), own);
      write_arms(unit, own, spelling_.expression_arm);
      return write(probed_clauses(unit.tokens, probe) + "))", own);
    }
    if (own.size() == 0) return write(code_.spell(unit.tokens));
    write("(\n", own);
    write_arms(unit, own, spelling_.expression_arm);
    write(fmt::format("({}))", code_.spell(unit.tokens)), own);
  }

 private:
  template <class... Parts>
  static std::string spell(const char* form, const Parts&... parts) {
    return fmt::format(fmt::runtime(form), parts...);
  }

  void write_arms(const Unit& unit, Stretch own, const char* form) {
    for (std::size_t at = own.first; at < own.end; ++at) {
      const Mutant& mutant = mutants_[at];
      std::string text =
          fmt::format("{} {} {}", code_.spell({unit.tokens.first, mutant.replaced.first}),
                      mutant.replacement, code_.spell({mutant.replaced.end, unit.tokens.end}));
      if (text == "  " && code_.dialect() == Dialect::python) text = "pass";
      if (unit.kind == Unit::Kind::condition) text = spell(spelling_.truth, text);
      write(spell(form, fmt::format("{}mutant == {}", spelling_.prefix, at + 1), text, unit.indent),
            {at, at + 1});
    }
  }

  std::string probed_clauses(Stretch condition, std::size_t probe) const {
    const std::vector<Stretch> clauses = clauses_of(code_, condition);
    if (clauses.size() == 1) return spell(spelling_.truth, code_.spell(condition));
    std::string text = "(";
    for (const Stretch clause : clauses) {
      text += fmt::format("{}test({}, {}) {} ", spelling_.prefix, probe += 2,
                          spell(spelling_.truth, code_.spell(clause)),
                          clause.end < condition.end ? code_[clause.end] : ")");
    }
    return text;
  }

  const Code& code_;
  const std::vector<Mutant>& mutants_;
  Schema& schema_;
  const Spelling& spelling_;
};

}  // namespace

std::vector<std::size_t> first_probes(const Code& code, const std::vector<Unit>& units) {
  std::vector<std::size_t> firsts{0};
  for (const Unit& unit : units) {
    const std::size_t clauses = clauses_of(code, unit.tokens).size();
    const std::size_t count = unit.kind == Unit::Kind::condition
                                  ? 2 + (clauses > 1 ? 2 * clauses : 0)
                              : unit.kind == Unit::Kind::statement ? 1
                                                                   : 0;
    firsts.push_back(firsts.back() + count);
  }
  return firsts;
}

Schema::Schema(const Code& code, const std::vector<Unit>& units, const std::vector<Mutant>& mutants)
    : suspects(1) {
  SchemaWriter writer(code, mutants, *this);
  const std::vector<std::size_t> probes = first_probes(code, units);
  std::size_t copied = 0;
  if (code.dialect() == Dialect::c) writer.write("#include \"gridjudge_probes.h\"\n");
  if (code.dialect() == Dialect::python) {
    // Nothing may come before an import from the future.
    if (const std::size_t future = code.text().rfind("from __future__");
        future != std::string_view::npos)
      copied = code.text().find('\n', future) + 1;
    writer.write(code.text().substr(0, copied));
    writer.write("from gridjudge_probes import gridjudge_hit, gridjudge_mutant, gridjudge_test\n");
  }
  Stretch own;
  for (std::size_t at = 0; at < units.size(); ++at) {
    for (own.first = own.end; own.end < mutants.size() && mutants[own.end].unit == at;) ++own.end;
    if (code.start_of(units[at].tokens.first) < copied) continue;
    writer.write(code.text().substr(0, code.start_of(units[at].tokens.first)).substr(copied));
    writer.write_unit(units[at], probes[at], own);
    copied = code.end_of(units[at].tokens.end - 1);
  }
  writer.write(code.text().substr(copied));
}

}  // namespace gridjudge
