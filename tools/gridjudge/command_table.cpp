#include "command.hpp"

namespace gridjudge::cli {

#define COMMAND(name) Command name();
#include "command_list.inc"
#undef COMMAND

const std::vector<Command>& all_commands() {
#define COMMAND(name) name(),
  static const std::vector<Command> commands{
#include "command_list.inc"
  };
#undef COMMAND
  return commands;
}

}  // namespace gridjudge::cli
