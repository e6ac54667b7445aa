#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

#include "core/files/leftovers.hpp"
#include "core/system/machine.hpp"
#include "core/system/threads.hpp"
#include "help.hpp"
#include "output.hpp"

namespace gridjudge::cli {
namespace {

bool asks_for_help(const std::string& word) { return word == "--help" || word == "-h"; }

const Command& find_command(const std::string& name) {
  std::vector<std::string> names;
  for (const Command& command : all_commands()) {
    if (command.name == name) return command;
    names.emplace_back(command.name);
  }
  throw UsageError("there is no command '{}'{}\nSee 'gridjudge --help'.", name,
                   did_you_mean(name, names));
}

ExitCode dispatch(std::vector<std::string> words) {
  if (words.empty()) throw UsageError("a command is missing\n\n{}", program_help());
  const std::string name = words.front();
  words.erase(words.begin());
  if (name == "--version") {
    print("gridjudge {}\n", this_build().version);
    return ExitCode::ok;
  }
  if (name == "help" || asks_for_help(name)) {
    print_text(words.empty() ? program_help() : command_help(find_command(words.front())));
    return ExitCode::ok;
  }
  const Command& command = find_command(name);
  if (std::any_of(words.begin(), std::ranges::find(words, "--"), asks_for_help)) {
    print_text(command_help(command));
    return ExitCode::ok;
  }
  const Arguments arguments(command, words);
  if (command.starts_own_threads) return command.run(arguments);
  ExitCode code = ExitCode::ok;
  with_threads(arguments.threads(), [&] { code = command.run(arguments); });
  return code;
}

/// Says what went wrong, for the exception that is being handled.
ExitCode report_failure() {
  const auto fail = [](std::string_view cause, ExitCode code) {
    print_error(fmt::format("gridjudge: {}", cause));
    return code;
  };
  try {
    throw;
  } catch (const UsageError& error) {
    return fail(error.what(), ExitCode::bad_call);
  } catch (const fs::filesystem_error& error) {
    return fail(error.what(),
                blames_path(error.code().value()) ? ExitCode::bad_call : ExitCode::our_failure);
  } catch (const std::bad_alloc&) {
    std::fputs("gridjudge: out of memory; use fewer --threads, or raise ulimit -v\n", stderr);
    return ExitCode::our_failure;
  } catch (const std::exception& error) {
    // This is all that TBB says of a thread that the machine refused.
    const bool lacks_thread = std::string_view(error.what()).starts_with("pthread_create");
    return fail(lacks_thread ? "the machine allows no more threads; use fewer --threads, or raise "
                               "ulimit -v and ulimit -u"
                             : error.what(),
                ExitCode::our_failure);
  }
}

/// TBB starts threads from its own threads, where nothing of ours can catch a failure.
[[noreturn]] void end_after_uncaught_error() {
  if (!std::current_exception()) std::abort();
  remove_all_leftovers();
  report_failure();
  std::_Exit(static_cast<int>(ExitCode::our_failure));
}

ExitCode run_program(std::vector<std::string> words) {
  // A limit on file size should be a failed write, like a full disk, and not a sudden death.
  std::signal(SIGXFSZ, SIG_IGN);
  std::set_terminate(end_after_uncaught_error);
  remove_leftovers_when_interrupted();
  // If a standard stream is closed, the next file that we open would take its number and get our
  // messages. So /dev/null takes the number first.
  for (int stream = 0; stream <= STDERR_FILENO; ++stream) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDONLY);
  }
  try {
    return dispatch(std::move(words));
  } catch (const std::exception&) {
    return report_failure();
  }
}

}  // namespace
}  // namespace gridjudge::cli

int main(int argc, char** argv) {
  return static_cast<int>(gridjudge::cli::run_program({argv + 1, argv + argc}));
}
