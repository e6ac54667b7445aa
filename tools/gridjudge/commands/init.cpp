#include "command.hpp"
#include "core/text/display.hpp"
#include "jobs/jobs.hpp"
#include "output.hpp"

namespace gridjudge::cli {

Command init_command() {
  return {
      .name = "init",
      .summary = "Write a small, working package to edit",
      .operands = {"DIR"},
      .description =
          "Writes the three files from which gridjudge makes tests for any problem: its limits, a "
          "grammar of its input, "
          "and a solution. They describe a small example, so every command works on DIR at once.",
      .examples = {"gridjudge init vacuum"},
      .run = [](const Arguments& arguments) {
        const std::string& folder = arguments.operands()[0];
        for (const fs::path& file : jobs::init(folder))
          print("Wrote {}\n", printable(file.native()));
        const bool is_a_name = std::ranges::count(problem_names(), folder) > 0;
        print("Edit them, and then make tests with: gridjudge suite {}{} --out {}-tests\n",
              is_a_name ? "./" : "", printable(folder),
              printable(fs::canonical(folder).filename().native()));
        return ExitCode::ok;
      }};
}

}  // namespace gridjudge::cli
