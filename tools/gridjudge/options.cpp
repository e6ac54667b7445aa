#include "options.hpp"

#include <algorithm>

#include "core/text/characters.hpp"

namespace gridjudge::cli {

std::vector<Option> with_build_options(std::vector<Option> options) {
  options.insert(
      options.end(),
      {{"build-time-limit", "SECONDS",
        "CPU time a build, before allowances (default: 30; in a package, 60)"},
       {"language", "NAME", "the language for its extensions, such as pypy for .py; or NAME,NAME"},
       {"languages", "FILE", "a JSON file that adds languages or changes the standard ones"},
       {"cache", "DIR", "where to keep built programs (default: ~/.cache/gridjudge)"},
       {"no-warm", "", "start a fresh compiler for each build, and a fresh runtime for each case"},
       {"sandbox", "namespaces|landlock",
        "how programs are confined (default: the strongest that this machine allows)"},
       {"no-sandbox", "", "run programs with your own rights; only for code that you trust"}});
  return options;
}

std::vector<Option> with_judge_options(std::vector<Option> options) {
  options.insert(
      options.end(),
      {{"time-limit", "SECONDS", "CPU time a case, before allowances (default: the problem's)"},
       {"memory-limit", "MB", "memory, before allowances (default: the problem's, or 512)"},
       {"output-limit", "MB", "standard output a case (default: 16)"}});
  return with_build_options(std::move(options));
}

JudgeChoice judge_choice(const Arguments& arguments) {
  if (arguments.has("sandbox") && arguments.has("no-sandbox"))
    throw UsageError("give either --sandbox or --no-sandbox");
  JudgeChoice choice{.warm = !arguments.has("no-warm"),
                     .languages_file = arguments.text("languages"),
                     .cache_folder = arguments.text("cache")};
  if (arguments.has("no-sandbox")) choice.confinement = Confinement::none;
  if (arguments.has("sandbox")) {
    choice.confinement =
        arguments.text("sandbox") == "landlock" ? Confinement::landlock : Confinement::namespaces;
  }
  choice.build_seconds = arguments.decimal("build-time-limit", 0.001, 3600);
  choice.checker.program = arguments.text("checker");
  choice.checker.tokens_only = arguments.has("tokens-only");
  choice.checker.float_tolerance = arguments.decimal("float-tolerance", 0, 1e9);
  if (arguments.has("language")) {
    choice.chosen_languages = parted_by(arguments.text("language"), ',');
    // An unknown name is refused here, before anything is written.
    const Languages known(choice.languages_file, choice.chosen_languages);
  }
  choice.time_seconds = arguments.decimal("time-limit", 0.001, 3600);
  choice.memory_mb = arguments.integer("memory-limit", 1, 1 << 20);
  choice.output_mb = arguments.integer("output-limit", 1, 1024);
  return choice;
}

SharedProblem chosen_problem(const Arguments& arguments) {
  return open_problem(arguments.operands()[0], judge_choice(arguments));
}

jobs::DatasetChoice chosen_dataset(const Arguments& arguments) {
  return {arguments.operands()[0], arguments.text(kProblemOption.name), judge_choice(arguments)};
}

std::vector<fs::path> submission_paths(const Arguments& arguments) {
  if (arguments.has("outputs") == arguments.has("programs")) return {};
  const Words given = arguments.list(arguments.has("outputs") ? "outputs" : "programs");
  return {given.begin(), given.end()};
}

ScoreOptions score_options(const Arguments& arguments) {
  ScoreOptions scoring{.late_penalty = arguments.decimal("late-penalty", 0, 100).value_or(0)};
  scoring.points = arguments.decimal("points", 0, 1e6);
  if (arguments.has("scoring")) {
    scoring.rule = ScoreOptions::Rule(
        std::ranges::find(kScoreRuleNames, arguments.text("scoring")) - kScoreRuleNames.begin());
  }
  return scoring;
}

void require_format(const Arguments& arguments, std::initializer_list<std::string_view> options,
                    std::initializer_list<std::string_view> formats) {
  if (is_among(arguments.text("format"), formats)) return;
  for (const std::string_view option : options) {
    if (arguments.has(option))
      throw UsageError("--{} applies only to --format {}", option,
                       joined_by(Words(formats.begin(), formats.end()), ", "));
  }
}

}  // namespace gridjudge::cli
