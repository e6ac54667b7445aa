#include "command.hpp"
#include "output.hpp"
#include "sandbox/apparmor.hpp"

namespace gridjudge::cli {

Command allow_sandbox_command() {
  return {.name = "allow-sandbox",
          .summary = "Let this gridjudge use its full sandbox on Ubuntu",
          .description =
              "Ubuntu 24.04 and later keep user namespaces for programs that have an AppArmor "
              "profile. This writes one for this copy of gridjudge, which needs root. `make` and "
              "the .deb run it for you. On other systems it does nothing.",
          .options = {{"undo", "", "remove the profile again"}},
          .examples = {"gridjudge allow-sandbox"},
          .run = [](const Arguments& arguments) {
            if (arguments.has("undo")) {
              remove_apparmor_profile();
            } else if (const std::optional<fs::path> profile = add_apparmor_profile()) {
              print("{} allows the sandbox.\n", profile->string());
            }
            return ExitCode::ok;
          }};
}

}  // namespace gridjudge::cli
