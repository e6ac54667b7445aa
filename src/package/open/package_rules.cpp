#include "package/open/package_rules.hpp"

#include "core/text/characters.hpp"
#include "core/text/display.hpp"
#include "core/text/encoding.hpp"
#include "package/open/programs.hpp"
#include "package/yaml.hpp"
#include "source/edits/code.hpp"

namespace gridjudge {
namespace {

/// With single spaces, and a line feed after each line.
std::string tidied(std::string_view text, bool keeps_blank_lines) {
  std::string tidy;
  while (!text.empty()) {
    const std::string line = single_spaced(take_line(text));
    if (!line.empty() || keeps_blank_lines) tidy.append(line) += '\n';
  }
  return tidy;
}

/// What an input may have been before somebody typed or saved it, the likeliest first.
std::vector<std::string> readings_of(std::string_view input) {
  const std::string tidy = tidied(input, true);
  const std::string trimmed = tidied(trim(input), true);
  std::vector<std::string> readings;
  for (std::string& each :
       Words{with_unix_lines(input), tidy, trimmed, trimmed + '\n', tidied(input, false)}) {
    if (each != input && std::ranges::count(readings, each) == 0)
      readings.push_back(std::move(each));
  }
  return readings;
}

}  // namespace

PackageRules::PackageRules(const Package& package, ChosenTerms stated_terms, LazyBuilder& builder)
    : package_(package),
      stated_terms_(std::move(stated_terms)),
      settings_(settings_of_new_case(package)),
      solution_([this, &builder] { return choose_solution(builder.get()); }) {
  if (!settings_.arguments.empty())
    refuse_feature((package.folder / "data").native(),
                   "arguments for the program on new cases (args)");
  for (const fs::path& path : input_validators_of(package))
    validators_.emplace_back(path, package.metadata, builder);
  std::stable_partition(validators_.begin(), validators_.end(),
                        [](const InputValidator& each) { return each.grammar() != nullptr; });

  const Languages languages = builder.languages();
  const auto note_language = [&](const fs::path& program) {
    for (const fs::path& file :
         fs::is_directory(program) ? package_entries(program) : std::vector{program}) {
      if (const Language* language = languages.for_file(file.native()))
        return makers_.push_back(*language);
    }
  };
  std::ranges::for_each(input_validators_of(package), note_language);
  const std::vector<GeneratorCall> generators = generators_of(package, languages);
  if (!generators.empty()) note_language(generators[0].program);
}

std::vector<std::function<void()>> PackageRules::builds() const {
  std::vector<std::function<void()>> builds;
  for (const InputValidator& validator : validators_) {
    if (validator.grammar() == nullptr)
      builds.emplace_back([&validator] { validator.program()->build_errors(); });
    if (validator.is_built_twice())
      builds.emplace_back([&validator] { validator.testlib()->tool(); });
  }
  builds.emplace_back([this] { solution(); });
  return builds;
}

double PackageRules::seconds_to_make(std::size_t bytes) const {
  // A testlib validator also writes the case, which may take it a few attempts.
  double seconds = testlib_validator() != nullptr ? 0.002 : 0;
  for (const Language& language : makers_) seconds += language.seconds_of_run(bytes);
  return seconds;
}

const InputValidator* PackageRules::testlib_validator() const {
  const auto found = std::ranges::find_if(validators_, &InputValidator::testlib);
  return found != validators_.end() ? &*found : nullptr;
}

const CtdGrammar* PackageRules::grammar() const {
  return has_validator() ? validators_[0].grammar() : nullptr;
}

std::optional<Diagnostic> PackageRules::objection_to(std::string_view input,
                                                     std::size_t first_validator) const {
  for (const InputValidator& validator : std::span(validators_).subspan(first_validator)) {
    if (auto objection = validator.objection_to(input, settings_)) return objection;
  }
  return std::nullopt;
}

PackageRules::Reading PackageRules::read(std::string_view input) const {
  std::optional<Diagnostic> objection = objection_to(input);
  // A validator may let carriage returns pass, but no judge would store them.
  if (!objection && input.find('\r') == input.npos) return {};
  for (std::string& text : readings_of(input)) {
    std::optional<Diagnostic> other = objection_to(text);
    if (!other) return {std::move(text)};
    // An objection further on is the real one, as the first was only a slip of layout. A reading
    // that has lost lines cannot give it, because its line numbers would be wrong.
    const bool has_same_lines = text == with_unix_lines(input) || text == tidied(input, true);
    if (objection && has_same_lines &&
        std::pair(other->line, other->column) >= std::pair(objection->line, objection->column))
      objection = std::move(other);
  }
  return {.objection = std::move(objection)};
}

std::optional<Diagnostic> PackageRules::validate(std::string_view input, bool strict) const {
  return strict ? objection_to(input) : read(input).objection;
}

std::string PackageRules::exact_layout(std::string_view input) const {
  if (!has_validator()) return with_unix_lines(input);
  // A validator program is slow to ask, so an input that looks tidy is taken as it is.
  if (grammar() == nullptr && input == tidied(input, false)) return std::string(input);
  return read(input).mended.value_or(std::string(input));
}

std::vector<std::string> PackageRules::split(std::string_view text) const {
  if (grammar() == nullptr || is_valid(text)) return {std::string(text)};
  const std::string tidy = tidied(text, false);
  std::vector<std::string> cases;
  for (std::string_view rest = tidy; !rest.empty(); rest.remove_prefix(cases.back().size())) {
    const std::size_t length = grammar()->first_case_length(rest).value_or(0);
    if (length == 0 && cases.empty()) break;
    cases.emplace_back(length == 0 ? rest : rest.substr(0, length));
  }
  return cases.empty() ? std::vector{std::string(text)} : cases;
}

Limits PackageRules::solution_limits() const {
  constexpr double kLeastPatience = 20;
  constexpr std::uint64_t kLeastMegabytes = 512;
  const Metadata& stated = package_.metadata;
  return {std::max(kLeastPatience, 10 * stated.time_seconds.value_or(0)),
          stated.memory_mb ? std::max(kLeastMegabytes, 2 * *stated.memory_mb)
                           : kValidatorLimits.memory_mb,
          std::max<std::uint64_t>(64, stated.output_mb.value_or(0))};
}

PackageRules::Solution PackageRules::choose_solution(Builder& builder) const {
  const auto rank = [this](const Example& example, const ProgramSource& source) {
    return std::tuple(example.name != package_.metadata.main_solution, !source.language->edits,
                      source.language->start_seconds);
  };
  std::optional<Solution> best;
  for (Example& example : read_examples(package_.folder, package_.metadata)) {
    if (!example.is_in("accepted") || !why_not_runnable(example, builder.languages()).empty())
      continue;
    try {
      ProgramSource source = source_of(example, package_.metadata, builder.languages());
      if (!best || rank(example, source) < rank(best->example, best->source))
        best = {std::move(example), std::move(source)};
    } catch (const SubmissionError& error) {
      throw UsageError("{}: {}", example.path.string(), error.what());
    }
  }
  if (!best) {
    throw UsageError(
        "{}: there is no solution to give the answers; add one in a language that gridjudge runs",
        (package_.folder / "submissions/accepted").string());
  }
  best->tool = std::make_unique<Tool>(builder, best->example.path, best->source, solution_limits());
  if (const std::optional<std::string> errors = best->tool->build_errors())
    throw UsageError("{} does not build:\n{}", best->tool->name(),
                     excerpt(*errors, BuildPlan().longest_message));
  return std::move(*best);
}

double PackageRules::solution_seconds() const {
  if (stated_terms_.time_source.empty()) return solution_limits().time_seconds;
  const Limits& stated = stated_terms_.limits;
  const Language& language = *solution().source.language;
  // A search climbs towards this bound, and a test on which the solution only just passes is
  // unfair.
  return (stated_terms_.time_allowance ? language.with_allowance(stated) : stated).time_seconds *
         3 / 4;
}

std::string PackageRules::answer(std::string_view input, Method /*method*/) const {
  return answer_in_seconds(solution_limits().time_seconds, input);
}

std::string PackageRules::answer_within_limits(std::string_view input) const {
  std::string answer = answer_in_seconds(solution_seconds(), input);
  const std::uint64_t most_mb = stated_terms_.limits.output_mb;
  if (answer.size() < most_mb * kMiB) return answer;
  const std::string failure = fmt::format("{} prints more than the output limit of {} MiB",
                                          solution().tool->name(), most_mb);
  dropped_.add(input, failure);
  throw SolutionFailure(failure, input, 0);
}

std::string PackageRules::answer_in_seconds(double seconds, std::string_view input) const {
  const std::string exact = exact_layout(input);
  Tool& tool = *solution().tool;
  tool.runner().limits.cpu_seconds = seconds;
  ProgramRun run = tool.run({}, exact);
  const bool timed_out =
      run.stopped_by == Limit::cpu || run.stopped_by == Limit::wall || run.cpu_seconds > seconds;
  if (!run.succeeded() || timed_out) {
    if (!run.succeeded()) tool.require_fair_run(run);
    const std::string failure = fmt::format(
        "{} fails: {}", tool.name(),
        run.cpu_seconds >= seconds ? fmt::format("it used more than {:g} s of CPU", seconds)
                                   : tool.how_it_ended(run));
    dropped_.add(exact, failure);
    throw SolutionFailure(failure, exact, timed_out ? seconds : 0);
  }
  if (run.output.ends_with('\n')) run.output.pop_back();
  return std::move(run.output);
}

}  // namespace gridjudge
