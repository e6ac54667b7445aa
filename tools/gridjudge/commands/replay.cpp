#include "report/terminal/replay.hpp"

#include <unistd.h>

#include <cstdlib>

#include "core/text/display.hpp"
#include "options.hpp"
#include "output.hpp"

namespace gridjudge::cli {
namespace {

// A terminal shows only the two ends of a long game, unless the user chooses the steps.
constexpr StepChoice kGlimpse{.first = 20, .last = 40};

StepChoice chosen_steps(const Arguments& arguments) {
  constexpr int kMost = std::numeric_limits<int>::max();
  StepChoice choice;
  choice.from_time = static_cast<int>(arguments.integer("from", 0, kMost).value_or(0));
  choice.to_time =
      static_cast<int>(arguments.integer("to", choice.from_time, kMost).value_or(kMost));
  if (const auto last = arguments.integer("last", 1, kMost)) {
    choice.first = 0;
    choice.last = *last;
  }
  return choice;
}

bool allows_colour() {
  const auto variable = [](const char* name) {
    const char* value = std::getenv(name);
    return std::string_view(value != nullptr ? value : "");
  };
  return variable("NO_COLOR").empty() && variable("TERM") != "dumb";
}

ExitCode run_replay(const Arguments& arguments) {
  const bool terminal = isatty(STDOUT_FILENO) != 0 && !arguments.has("html");
  const bool glimpse =
      terminal && !arguments.has("from") && !arguments.has("to") && !arguments.has("last");
  const auto [error, story, frames] =
      jobs::replay({.problem = chosen_problem(arguments)->problem(),
                    .source = arguments.operands()[1],
                    .case_name = arguments.text("case"),
                    .steps = glimpse ? kGlimpse : chosen_steps(arguments),
                    .page = arguments.text("html"),
                    .force = arguments.force(),
                    .warn = warn});
  if (!error.empty()) {
    print_error(error);
    return ExitCode::something_wrong;
  }
  if (arguments.has("html")) {
    print("Replay: {}\n", printable(arguments.text("html")));
    return ExitCode::ok;
  }
  draw_replay(story, frames, terminal && allows_colour() ? Ink::colour : Ink::plain, print_text);
  if (glimpse && frames.size() < story.steps.size()) {
    print_text("The middle of this long game was left out; --from 0 shows all of it.\n");
  }
  return ExitCode::ok;
}

}  // namespace

Command replay_command() {
  return {
      .name = "replay",
      .summary = "Show a game step by step",
      .operands = {"PROBLEM", "FILE"},
      .description =
          "Plays one case on the reference solver and draws the board after every step, with a "
          "line that says what happened. FILE is a file of one or more cases, a dataset's folder, "
          "or - for standard input.\n"
          "A terminal gets colours, unless NO_COLOR is set, and only both ends of a long game. A "
          "pipe gets every step, as plain text.",
      .options = {{"case", "NAME", "the case to play, by name or by number (default: 1)"},
                  {"from", "TIME", "start at this turn or second"},
                  {"to", "TIME", "stop after this turn or second"},
                  {"last", "N", "show only the last N steps"},
                  {"html", "FILE", "write a page with a player instead"},
                  kReplaceOption},
      .examples =
          {"gridjudge replay snake failing.in --last 5",
           "gridjudge replay new-game datasets/samples/17780 --case sample3 --html game.html"},
      .run = run_replay};
}

}  // namespace gridjudge::cli
