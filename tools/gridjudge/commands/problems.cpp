#include "core/text/display.hpp"
#include "options.hpp"
#include "output.hpp"
#include "package/open/library.hpp"
#include "package/open/open_problem.hpp"
#include "problem/analyst.hpp"
#include "problem/generator.hpp"
#include "report/terminal/table.hpp"

namespace gridjudge::cli {
namespace {

/// A table of things that have a name and a description.
template <class Entry>
void print_entries(std::string_view heading, std::span<const Entry> entries) {
  Table table({{}, {}});
  for (const Entry& entry : entries) {
    table.add_row({std::string(entry.name), std::string(entry.description)});
  }
  print("\n  {}\n{}", heading, table.render(4));
}

std::string heading_of(const Problem& problem) {
  return printable(fmt::format(
      "{}{}: {} ({} s, {} MB)", problem.id, problem.slug == problem.id ? "" : " or " + problem.slug,
      problem.title, problem.limits.time_seconds, problem.limits.memory_mb));
}

void print_problem(const Problem& problem) {
  Table sizes({{}, {}, {}});
  for (const auto& [name, meaning, range] : problem.sizes) {
    sizes.add_row(
        {std::string(name), fmt::format("{} to {}", range.min, range.max), std::string(meaning)});
  }
  print("{}\n\n  Limits (generate --set)\n{}", heading_of(problem), sizes.render(4));
  if (const Generator* generator = problem.parts.generator) {
    print_entries("Profiles (generate --profile)", generator->profiles());
  }
  if (const Analyst* analyst = problem.parts.analyst)
    print_entries("Known faults", analyst->faults());
}

ExitCode run_problems(const Arguments& arguments) {
  if (!arguments.operands().empty()) {
    print_problem(chosen_problem(arguments)->problem());
    return ExitCode::ok;
  }
  for (const Problem& problem : native_problems()) {
    print_problem(problem);
    print_text("\n");
  }
  print_text("The library, of plain packages:\n");
  for (const std::string& id : library_ids()) {
    if (native_problem_with_id(id) == nullptr)
      print("  {}\n", heading_of(open_library_problem(id, {})->problem()));
  }
  return ExitCode::ok;
}

}  // namespace

Command problems_command() {
  return {
      .name = "problems",
      .summary = "List the problems with their limits, profiles and known faults",
      .operands = {"[PROBLEM]"},
      .description =
          "Lists every problem, or one: its limits, the profiles that `generate` takes, and the "
          "faults that `audit`, `suite` and `check` know.",
      .examples = {"gridjudge problems snake"},
      .run = run_problems};
}

}  // namespace gridjudge::cli
