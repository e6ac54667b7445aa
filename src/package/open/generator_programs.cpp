#include "package/open/generator_programs.hpp"

#include "package/open/case_maker.hpp"
#include "package/open/programs.hpp"

namespace gridjudge {
namespace {

constexpr int kRunsForACase = 8;

}  // namespace

GeneratorPrograms::GeneratorPrograms(const Package& package, const PackageRules& rules,
                                     LazyBuilder& builder)
    : rules_(rules),
      calls_(generators_of(package, builder.languages())),
      trial_([this, &package, &builder] {
        return exist() ? run_trial(package, builder.get()) : Trial();
      }) {}

std::string GeneratorPrograms::run(const BuiltCall& call, Random& random,
                                   std::string& why_not) const {
  Tool& program = *call.program;
  const std::string seed = std::to_string(random.next() >> 33);
  const ProgramRun run = program.run_warm(joined(call.arguments, {seed}), "");
  if (!run.succeeded()) {
    program.require_fair_run(run);
    why_not = fmt::format("with the seed {} it fails: {}", seed, program.how_it_ended(run));
  } else if (const std::optional<Diagnostic> error = rules_.validate(run.output, false)) {
    why_not =
        fmt::format("with the seed {} its case is invalid: {}", seed, error->headline("output"));
  } else {
    why_not = "it prints nothing";
    return rules_.exact_layout(run.output);
  }
  return "";
}

GeneratorPrograms::Trial GeneratorPrograms::run_trial(const Package& package,
                                                      Builder& builder) const {
  std::map<fs::path, std::vector<Words>> arguments_by_program;
  for (const GeneratorCall& call : calls_)
    arguments_by_program[call.program].push_back(call.arguments);
  const auto try_one = [&](std::size_t number) {
    const auto& [path, all_arguments] = *std::next(arguments_by_program.begin(), number);
    const std::shared_ptr<Tool> program =
        tool_at(path, package.metadata, kGeneratorLimits, builder);
    std::string why_not =
        "it does not build:\n" + program->build_errors().value_or("").substr(0, 1000);
    Random random(0, number);
    std::string text;
    for (int runs = 0; runs < kRunsForACase && text.empty() && !program->build_errors(); ++runs)
      text = run({program, all_arguments[runs % all_arguments.size()]}, random, why_not);
    if (text.empty())
      return Trial{{}, {fmt::format("{} is not used, as {}", path.string(), why_not)}};
    Trial trial;
    for (const Words& arguments : all_arguments) trial.usable.push_back({program, arguments});
    return trial;
  };
  Trial all;
  for (const auto& [usable, warnings] : map_in_parallel(arguments_by_program.size(), try_one)) {
    all.usable.insert(all.usable.end(), usable.begin(), usable.end());
    all.warnings = joined(all.warnings, warnings);
  }
  was_tried_ = true;
  return all;
}

std::string GeneratorPrograms::make_case(Random& random, std::string& why_not) const {
  std::string text;
  for (int runs = 0; runs < kRunsForACase && text.empty() && work(); ++runs)
    text = run(random.pick(trial_->usable), random, why_not);
  return text;
}

}  // namespace gridjudge
