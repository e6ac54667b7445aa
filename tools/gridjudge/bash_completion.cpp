

#include "core/text/characters.hpp"
#include "help.hpp"
#include "jobs/choices.hpp"

namespace gridjudge::cli {
namespace {

/// What compgen is to offer for a value that the help calls `value`.
std::string compgen_action(std::string_view value) {
  if (value.starts_with("PROBLEM") || value.starts_with("[PROBLEM")) {
    return fmt::format("-d -W '{}'", joined_by(problem_names(), " "));
  }
  if (contains_any(value, {"|"}))
    return fmt::format("-W '{}'", with_each_replaced(value, "|", " "));
  if (value == "DIR" || value == "DATASET" || value == "PACKAGE") return "-d";
  return contains_any(value, {"FILE", "PATH", "SOURCE", "COMMAND"}) ? "-f" : "-W ''";
}

std::string completion_arm(const Command& command) {
  std::string text = fmt::format("    {})\n      options='--help", command.name);
  for (const Option& option : command.options) text += fmt::format(" --{}", option.name);
  text += "'\n      case $previous in\n";
  for (const Option& option : command.options) {
    if (option.value.empty()) continue;
    text += fmt::format("        --{}) offer=({}) ;;\n", option.name, compgen_action(option.value));
  }
  if (!command.operands.empty()) {
    text += fmt::format("        {}) offer=({}) ;;\n", command.name,
                        compgen_action(command.operands.front()));
  }
  return text + "      esac ;;\n";
}

}  // namespace

std::string bash_completion() {
  Words names;
  std::string arms;
  for (const Command& command : all_commands()) {
    names.emplace_back(command.name);
    arms += completion_arm(command);
  }
  return fmt::format(R"script(# shellcheck shell=bash
# Completion for gridjudge, from `gridjudge manual --format bash-completion`.
_gridjudge() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}}
  local command=${{COMP_WORDS[1]}} options='--help --version' offer=(-f) i
  # What follows `slurm ... --` is a command line of its own.
  for ((i = 2; i < COMP_CWORD; i++)); do
    if [[ $command == slurm && ${{COMP_WORDS[i]}} == -- ]]; then command=${{COMP_WORDS[i + 1]}}; fi
  done
  if ((COMP_CWORD == 1)); then command=help; fi
  case $command in
    help) offer=(-W '{}') ;;
{}  esac
  if [[ ${{COMP_WORDS[1]}} == slurm && $previous == -- ]]; then offer=(-W 'grade run'); fi
  if [[ $current == -* ]]; then offer=(-W "$options"); fi
  if [[ ${{offer[0]}} != -W ]]; then compopt -o filenames 2>/dev/null; fi
  mapfile -t COMPREPLY < <(compgen "${{offer[@]}}" -- "$current")
}}
complete -F _gridjudge gridjudge
)script",
                     joined_by(names, " "), arms);
}

}  // namespace gridjudge::cli
