#include "judge/run/probed_program.hpp"

#include <algorithm>

#include "core/set_bits.hpp"
#include "core/text/characters.hpp"
#include "core/text/numbers.hpp"
#include "embedded/probes.hpp"
#include "source/edits/schema.hpp"

namespace gridjudge {
namespace {

constexpr std::size_t kMostMutants = 400;
constexpr std::size_t kMostFixes = 2000;
constexpr std::size_t kMostProbes = 700;  ///< gridjudge_probes.h has room for their counts.
constexpr std::size_t kPathWords = 64;

ProgramSource with_schema(ProgramSource source, Dialect dialect, std::string schema) {
  const auto probes = [](const char* name) {
    return std::string(embedded::probes().at(std::string("src/judge/run/probes/") + name));
  };
  source.files[0].code = std::move(schema);
  source.files[0].handed_in_as.clear();
  if (dialect == Dialect::java) {
    source.files[0].code += '\n' + probes("GridjudgeProbes.java");
    return source;
  }
  // With this, an index past a container's end stops the run, whatever lies in memory there.
  if (dialect == Dialect::c) source.files[0].code.insert(0, "#define _GLIBCXX_ASSERTIONS 1\n");
  // Hundreds of mutants make a function so long that to optimise it fully takes longer than the
  // runs.
  if (dialect == Dialect::c) source.options = {"-O1"};
  const char* const name = dialect == Dialect::c ? "gridjudge_probes.h" : "gridjudge_probes.py";
  source.files.push_back({fs::path(source.files[0].name).replace_filename(name), probes(name)});
  return source;
}

/// Marks the mutants on the lines that a compiler's `message` names as errors.
std::vector<bool> blamed_by(std::string_view message, const std::string& file, const Schema& schema,
                            std::size_t lines_before, std::size_t mutants) {
  std::vector<bool> blamed(mutants);
  while (!message.empty()) {
    const std::string_view line = take_line(message);
    const std::size_t named = line.find(file);
    if (named == line.npos || contains_any(line, {"warning:", "note:"})) continue;
    std::string_view rest = line.substr(named + file.size());
    std::string_view word = take_word(rest);
    if (word == "line") word = take_word(rest);
    const std::size_t number = parse_number<std::size_t>(word).value_or(0) - 1 - lines_before;
    if (number >= schema.suspects.size()) continue;
    std::fill_n(blamed.begin() + schema.suspects[number].first, schema.suspects[number].size(),
                true);
  }
  return blamed;
}

/// Drops the mutants that a failed build blames. If it blames none, those that delete code are
/// dropped, and if there are no such mutants, all are.
void drop_blamed(std::vector<Mutant>& mutants, std::vector<bool> blamed) {
  if (std::ranges::count(blamed, true) == 0) {
    for (std::size_t at = 0; at < mutants.size(); ++at)
      blamed[at] = mutants[at].replacement.empty();
  }
  if (std::ranges::count(blamed, true) == 0) blamed.flip();
  std::vector<Mutant> kept;
  for (std::size_t at = 0; at < mutants.size(); ++at) {
    if (!blamed[at]) kept.push_back(std::move(mutants[at]));
  }
  mutants = std::move(kept);
}

std::optional<Trace> trace_in(std::string_view errors, std::size_t probes) {
  const std::size_t mark = errors.rfind('\x1e');
  if (mark == errors.npos) return std::nullopt;
  errors.remove_prefix(mark + 1);
  const auto next = [&] { return parse_number<std::uint64_t>(take_token(errors), 16).value_or(0); };
  Trace trace{.last_branches = next()};
  for (std::size_t word = 0; word < kPathWords; ++word) {
    for (const std::size_t bit : SetBits(next())) trace.paths.push_back(word * 64 + bit);
  }
  trace.counts.resize(probes);
  for (std::uint64_t& count : trace.counts) trace.steps += count = next();
  return trace;
}

}  // namespace

std::unique_ptr<ProbedProgram> ProbedProgram::build(Builder& builder, ProgramSource source,
                                                    const Limits& limits, Edits edits) {
  const std::optional<Dialect> dialect = source.language->edits;
  if (!dialect) return nullptr;
  // Builds will fail for mutants, and each would otherwise fail again in every other dialect.
  const std::string known =
      Tool(builder, source.files.at(0).name, source, limits).program().dialect;
  if (!known.empty()) source.dialects = {known};
  const Code code(source.files.at(0).code, *dialect);
  std::vector<Unit> units = outline_of(code);
  if (auto made = build_units(builder, source, limits, code, units, edits)) return made;
  // A probe wraps its statement in a block, which hides whatever a macro declares there. So the
  // second try has no probes on statements.
  std::erase_if(units, [](const Unit& unit) { return unit.kind == Unit::Kind::statement; });
  return build_units(builder, source, limits, code, units, edits);
}

std::unique_ptr<ProbedProgram> ProbedProgram::build_units(Builder& builder,
                                                          const ProgramSource& source,
                                                          const Limits& limits, const Code& code,
                                                          std::vector<Unit> units, Edits edits) {
  constexpr int kMostBuilds = 24;
  const SourceFile& file = source.files[0];
  std::vector<std::size_t> probes = first_probes(code, units);
  probes.erase(std::ranges::upper_bound(probes, kMostProbes), probes.end());
  units.resize(probes.size() - 1);
  std::vector<Mutant> mutants =
      mutants_of(code, units, edits, edits == Edits::to_mend ? kMostFixes : kMostMutants);

  auto made = std::make_unique<ProbedProgram>();
  made->dialect_ = code.dialect();
  made->probes_ = probes.back();
  made->units_ = units;
  for (int builds = 1; !made->tool_; ++builds) {
    const Schema schema(code, units, mutants);
    auto tool = std::make_unique<Tool>(builder, file.name,
                                       with_schema(source, code.dialect(), schema.text), limits);
    const std::optional<std::string> errors = tool->build_errors();
    if (errors && mutants.empty()) return nullptr;
    if (errors)
      drop_blamed(mutants, builds < kMostBuilds
                               ? blamed_by(*errors, file.name, schema,
                                           code.dialect() == Dialect::c ? 1 : 0, mutants.size())
                               : std::vector(mutants.size(), true));
    if (!errors) made->tool_ = std::move(tool);
  }
  const std::string name = fs::path(file.shown_name()).filename();
  for (const Mutant& mutant : mutants) {
    made->edits_.push_back(line_edit(code, mutant, name));
    made->text_edits_.emplace_back(code, mutant);
    made->probes_of_mutant_.push_back({probes[mutant.unit], probes[mutant.unit + 1]});
  }
  return made;
}

bool ProbedProgram::may_differ(std::size_t mutant, const Trace& trace) const {
  const auto own = std::span(trace.counts)
                       .subspan(probes_of_mutant_[mutant].first, probes_of_mutant_[mutant].size());
  return own.empty() || std::ranges::max(own) > 0;
}

double ProbedProgram::seconds_of(const Trace& trace) const {
  return static_cast<double>(trace.steps) * (dialect_ == Dialect::python ? 4e-7 : 4e-9);
}

std::uint64_t ProbedProgram::steps_in(double seconds) const {
  return static_cast<std::uint64_t>(seconds / seconds_of({.steps = 1}));
}

ProbedRun ProbedProgram::run_with(std::size_t number, std::string_view input,
                                  std::uint64_t most_steps) const {
  ProgramRun run = tool_->run_warm(
      {std::to_string(number), std::to_string(probes_), std::to_string(most_steps)}, input);
  if (run.was_killed() || run.stopped_by == Limit::starved) tool_->require_fair_run(run);
  return {run.succeeded(), std::move(run.output), trace_in(run.errors, probes_), run};
}

}  // namespace gridjudge
