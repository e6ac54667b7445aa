#include "core/text/display.hpp"
#include "options.hpp"
#include "output.hpp"

namespace gridjudge::cli {
namespace {

ExitCode run_validate(const Arguments& arguments) {
  constexpr std::uint64_t kShownErrors = 100;
  const SharedProblem opened = chosen_problem(arguments);
  const Problem& problem = opened->problem();
  ExitCode code = ExitCode::ok;
  for (const std::string& path : std::span(arguments.operands()).subspan(1)) {
    std::uint64_t errors = 0;
    const auto show_error = [&](const fs::path& file, const Diagnostic& error) {
      if (++errors <= kShownErrors) print_error(error.render(file.native()));
    };
    const auto validity = jobs::validate({problem, path, arguments.has("strict"), show_error});
    if (!validity.left_out.empty()) warn(validity.left_out);
    if (validity.invalid == 0) {
      print("{}: {}\n", printable(path), counted(validity.cases, "valid case"));
      continue;
    }
    print("{}: {} of {} invalid{}\n", printable(path), with_commas(validity.invalid),
          counted(validity.cases, "case"),
          errors > kShownErrors ? fmt::format(" (the first {} are shown)", kShownErrors) : "");
    code = ExitCode::something_wrong;
  }
  return code;
}

}  // namespace

Command validate_command() {
  return {.name = "validate",
          .summary = "Check inputs against the statement",
          .operands = {"PROBLEM", "PATH..."},
          .description =
              "Checks files of one or many cases, or datasets, against every rule of the "
              "statement. Each invalid case gets FILE:LINE:COLUMN and the cause, and the exit code "
              "is 1.",
          .options = with_build_options(
              {{"strict", "",
                "also demand the layout that a judge would store: ASCII, single spaces, LF "
                "after every line, no blank rows, no leading zeros, one case to an .in file"},
               kThreadsOption}),
          .examples = {"gridjudge validate 17780 my-tests/ extra.in --strict"},
          .run = run_validate};
}

}  // namespace gridjudge::cli
