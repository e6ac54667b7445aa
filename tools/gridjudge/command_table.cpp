#include "command.hpp"

namespace gridjudge::cli {

Command problems_command();
Command generate_command();
Command validate_command();
Command solve_command();
Command run_command();
Command suite_command();
Command audit_command();
Command grade_command();
Command check_command();
Command shrink_command();
Command init_command();
Command verify_command();
Command replay_command();
Command report_command();
Command bench_command();
Command export_command();
Command merge_command();
Command slurm_command();
Command bundle_command();
Command allow_sandbox_command();
Command manual_command();

const std::vector<Command>& all_commands() {
  static const std::vector<Command> commands{
      problems_command(), generate_command(), validate_command(), solve_command(),
      run_command(),      suite_command(),    audit_command(),    grade_command(),
      check_command(),    shrink_command(),   init_command(),     verify_command(),
      replay_command(),   report_command(),   bench_command(),    export_command(),
      merge_command(),    slurm_command(),    bundle_command(),   allow_sandbox_command(),
      manual_command()};
  return commands;
}

}  // namespace gridjudge::cli
