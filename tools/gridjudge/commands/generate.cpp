#include "core/text/display.hpp"
#include "options.hpp"
#include "output.hpp"
#include "report/wording.hpp"

namespace gridjudge::cli {
namespace {

std::pair<std::string, int> parse_size(const Problem& problem, const std::string& setting) {
  const std::size_t equals = setting.find('=');
  const auto value = parse_number<int>(std::string_view(setting).substr(equals + 1));
  std::string choices;
  for (const auto& [name, meaning, range] : problem.sizes) {
    if (setting.substr(0, equals) == name && value && range.contains(*value)) {
      return {std::string(name), *value};
    }
    choices += fmt::format("{}{}={}..{}", choices.empty() ? "" : ", ", name, range.min, range.max);
  }
  throw UsageError("--set: found '{}', expected one value from {}", setting, choices);
}

Recipe requested_recipe(const Problem& problem, const Arguments& arguments) {
  Recipe recipe;
  recipe.profile = arguments.text("profile", recipe.profile);
  recipe.answer =
      arguments.integer("answer", AnswerSpread::kAnswers.min, AnswerSpread::kAnswers.max);
  for (const std::string& setting : arguments.list("set")) {
    const auto size = parse_size(problem, setting);
    if (!recipe.sizes.insert(size).second) {
      throw UsageError("--set gives {} more than once; keep one", size.first);
    }
  }
  return recipe;
}

ExitCode run_generate(const Arguments& arguments) {
  const SharedProblem opened = chosen_problem(arguments);
  const Problem& problem = opened->problem();
  const char* const usual_layout = problem.parts.batch_solver != nullptr ? "packed" : "files";
  const GenerateRequest request{
      .problem = problem,
      .folder = arguments.text("out"),
      .count = static_cast<std::uint64_t>(
          arguments.integer("count", 1, kMostGeneratedCases).value_or(1000)),
      .seed = arguments.seed(),
      .recipe = requested_recipe(problem, arguments),
      .layout = arguments.text("layout", usual_layout) == "files" ? Layout::files : Layout::packed,
      .method = arguments.method(),
      .force = arguments.force(),
      .prepare = [&] { opened->build_programs(); }};
  const auto [answers, wall_seconds] = jobs::generate(request);
  warn_of(problem.rules.warnings());
  print("{}: wrote {} of {} in {:.2f} s (profile {}, seed {})\n",
        printable(request.folder.native()), counted(request.count, "case"),
        printable(problem.title), wall_seconds, request.recipe.profile, request.seed);
  if (!answers.counts().empty()) print("  answers: {}\n", spread_summary(answers));
  return ExitCode::ok;
}

}  // namespace

Command generate_command() {
  return {
      .name = "generate",
      .summary = "Write a dataset of valid cases with their answers",
      .operands = {"PROBLEM"},
      .description =
          "Writes valid cases, by default at the maximum sizes, with their answers and a "
          "manifest. The same options give the same bytes on any machine and thread count.",
      .options = with_build_options(
          {{"out", "DIR", "the dataset's folder", true},
           {"count", "N", "how many cases (default: 1000)"},
           kSeedOption,
           {"profile", "NAME", "the kind of case; `gridjudge problems` lists them"},
           {"answer", "A", "make every case's answer exactly A"},
           {"set", "SIZE=VALUE...", "fix sizes, as in --set N=4 K=5"},
           {"layout", "packed|files",
            "two files for all cases, or two for each (default: packed; a package has only files)"},
           kForceOption,
           kEngineOption,
           kThreadsOption}),
      .examples = {"gridjudge generate snake --out data --count 100000",
                   "gridjudge generate 17780 --out late --answer 1000 --count 5 --layout files"},
      .run = run_generate};
}

}  // namespace gridjudge::cli
