#include "command.hpp"
#include "core/text/display.hpp"
#include "output.hpp"

namespace gridjudge::cli {

Command bundle_command() {
  return {.name = "bundle",
          .summary = "Copy gridjudge into a folder that runs on any Linux",
          .description =
              "The folder holds this program and all the libraries that it needs. On any Linux of "
              "the same processor family, DIR/gridjudge then runs with no build and no root.",
          .options = {{"out", "DIR", "the folder to write", true}, kForceOption},
          .examples = {"gridjudge bundle --out /shared/gridjudge"},
          .run = [](const Arguments& arguments) {
            jobs::write_bundle(arguments.text("out"), arguments.force());
            print("Wrote {}/gridjudge\n", printable(arguments.text("out")));
            return ExitCode::ok;
          }};
}

}  // namespace gridjudge::cli
