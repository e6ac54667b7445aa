#include "options.hpp"
#include "output.hpp"

namespace gridjudge::cli {
namespace {

ExitCode run_solve(const Arguments& arguments) {
  const std::vector<std::string>& operands = arguments.operands();
  const int threads = arguments.threads();
  const SharedProblem opened = chosen_problem(arguments);
  const Problem& problem = opened->problem();
  const bool from_file = operands.size() > 1 && operands[1] != "-";
  File input = from_file ? File::open(operands[1]) : File::standard_input();
  const std::string name = input.path();
  const auto error = jobs::solve(
      {problem, std::move(input), File::standard_output(), arguments.method(), threads});
  if (!error) return ExitCode::ok;
  print_error(error->render(name));
  return ExitCode::something_wrong;
}

}  // namespace

Command solve_command() {
  return {.name = "solve",
          .summary = "Print the answer to each case of a file",
          .operands = {"PROBLEM", "[FILE]"},
          .description =
              "Reads one or many cases, back to back, from FILE or standard input, and prints one "
              "answer a line. It stops at the first invalid case, with exit code 1.",
          .options = with_build_options({kEngineOption, kThreadsOption}),
          .examples = {"gridjudge solve snake inputs.txt > answers.txt"},
          .run = run_solve,
          .starts_own_threads = true};
}

}  // namespace gridjudge::cli
