#include "explain/inspection.hpp"

#include "core/text/characters.hpp"
#include "core/text/display.hpp"
#include "explain/hunt.hpp"
#include "explain/last_words.hpp"
#include "explain/shrink.hpp"
#include "judge/run/tool.hpp"
#include "problem/case_supply.hpp"
#include "source/author_names.hpp"

namespace gridjudge {
namespace {

/// How undefined behaviour shows in a run.
struct Symptom {
  std::string cause;  ///< Empty if none shows.
  bool is_of_unset_value = false;
  bool only_changes_answer = false;  ///< The run was not stopped, so it has no last words.
};

/// The program with further compiler options, and with wider limits, which sanitizers need.
std::unique_ptr<Tool> built_with(Builder& builder, const BuildRecipe& recipe, Words debug_options) {
  ProgramSource source = recipe.source;
  source.debug_options = std::move(debug_options);
  for (SourceFile& file : source.files) file.handed_in_as.clear();
  const auto [seconds, memory_mb, output_mb] = recipe.limits;
  return std::make_unique<Tool>(builder, recipe.source.files[0].shown_name(), std::move(source),
                                Limits{3 * seconds, 2 * memory_mb + 512, output_mb});
}

std::unique_ptr<Tool> debug_build(Builder& builder, const BuildRecipe& recipe) {
  const Language& language = *recipe.source.language;
  auto tool =
      built_with(builder, recipe, joined(language.debug_build, language.debug_build_if_known));
  return tool->build_errors() ? built_with(builder, recipe, language.debug_build) : std::move(tool);
}

class Inspector {
 public:
  Inspector(const Problem& problem, Builder& builder, const BuildRecipe& recipe)
      : problem_(problem),
        builder_(builder),
        recipe_(recipe),
        language_(*recipe.source.language),
        plain_(built_with(builder, recipe, {})),
        debug_(debug_build(builder, recipe)) {}

  std::optional<std::string> build_errors() const { return debug_->build_errors(); }
  bool never_ran() const { return good_runs_ == 0; }

  std::optional<Location> crash_on(const Observation& failure) {
    // A recursion without end hits the memory limit before it fills our large stack. With a stack
    // only as large as that limit it crashes instead, and the trace names the line.
    const bool is_too_large = failure.result.verdict == Verdict::mle;
    const std::optional<LastWords> words =
        last_words_on(failure.input, is_too_large ? recipe_.limits.memory_mb * kMiB : 0);
    if (!words || words->file == nullptr ||
        (is_too_large && words->topic != LastWords::Topic::stack_overflow))
      return std::nullopt;
    return location_of(*words, Location::Kind::crash);
  }

  std::optional<Location> undefined_behaviour(const Observation* failure, std::uint64_t seed) {
    Symptom symptom = failure != nullptr ? symptom_on(failure->input) : Symptom();
    // A program that breaks a limit would break it again and again in a hunt, which is slow.
    if (symptom.cause.empty() && failure != nullptr && is_breach_of_limit(failure->result.verdict))
      return std::nullopt;
    const std::optional<std::string> trigger =
        symptom.cause.empty() ? hunt(seed, failure != nullptr) : failure->input;
    if (!trigger) return std::nullopt;
    if (symptom.cause.empty()) symptom = symptom_on(*trigger);
    const std::string input = smallest_with(symptom.cause, *trigger);
    std::optional<LastWords> words = symptom.is_of_unset_value ? unset_variable() : std::nullopt;
    if (!words)
      words =
          symptom.only_changes_answer ? LastWords{.cause = symptom.cause} : last_words_on(input);
    if (!words) return std::nullopt;
    Location location = location_of(*words, Location::Kind::undefined_behaviour);
    location.cause = words->cause;
    location.input = input;
    return location;
  }

 private:
  // The budgets of the hunt and of the shrinking. They are small because a Budget charges for a
  // plain start, and a run with sanitizers costs five of those.
  static constexpr double kFreshSeconds = 0.2;
  static constexpr double kShrinkingSeconds = 0.6;
  /// A slow program is far slower with sanitizers, so each search ends after about this much CPU
  /// time.
  static constexpr double kMostCpuSeconds = 10;

  /// Runs the debug build. Looking up the source lines of a trace takes many times as long as the
  /// run, so it is done only `with_lines`.
  ProgramRun run_debug(std::string_view input, bool with_lines, std::uint64_t small_stack = 0) {
    Invocation call{.input = input, .environment = language_.debug_run};
    for (std::string& word : call.environment)
      word = with_each_replaced(word, "{lines}", with_lines ? "1" : "0");
    debug_->runner().limits.small_stack = small_stack;
    ProgramRun run = debug_->runner().run(call);
    if (run.succeeded()) ++good_runs_;
    return run;
  }

  std::optional<LastWords> last_words_on(std::string_view input, std::uint64_t small_stack = 0) {
    const ProgramRun run = run_debug(input, true, small_stack);
    return run.succeeded() ? std::nullopt : read_last_words(run.errors, recipe_.source);
  }

  Symptom symptom_on(std::string_view input, Usage* usage = nullptr) {
    const ProgramRun run = run_debug(input, false);
    if (usage != nullptr) usage->cpu_us = static_cast<std::uint64_t>(run.cpu_seconds * 1e6);
    if (!run.succeeded()) {
      const std::optional<LastWords> words = read_last_words(run.errors, recipe_.source);
      if (!words || !words->is_undefined) return {};
      return {words->cause, words->topic == LastWords::Topic::unset_value};
    }
    // The debug build fills memory that was never set with a pattern. If it answers otherwise than
    // the plain build, and does so twice alike, the answer depends on such memory.
    const ProgramRun plain = plain_->run({}, input);
    const bool differs = plain.succeeded() && plain.output != run.output &&
                         run_debug(input, false).output == run.output;
    if (!differs) return {};
    return {.cause =
                "the answer depends on a variable, a local array or memory from malloc that was "
                "never set",
            .is_of_unset_value = true,
            .only_changes_answer = true};
  }

  std::optional<std::string> hunt(std::uint64_t seed, bool has_failed) {
    RunProgram run = [this](std::string_view input, std::string_view /*expected*/) {
      Usage usage;
      const bool shows = !symptom_on(input, &usage).cause.empty();
      return CaseResult{.verdict = shows ? Verdict::re : Verdict::ac, .usage = usage};
    };
    // Other cases than small ones may take the build of a generator, for which the news of a
    // failure should not wait.
    const bool keeps_small =
        has_failed && problem_.rules.runs_programs() && problem_.parts.shrinker != nullptr;
    const Hunt hunt = hunt_for_failure(
        problem_, problem_.contents.own_cases(), [&] { return run; },
        std::bind_front(keeps_small ? &CaseSupply::small : &CaseSupply::unsearched,
                        CaseSupply(problem_, seed)),
        Budget(problem_, plain_->program(), kFreshSeconds).with_patience(kMostCpuSeconds));
    return hunt.failure ? std::optional(hunt.failure->input) : std::nullopt;
  }

  std::string smallest_with(const std::string& cause, const std::string& input) {
    Budget budget =
        Budget(problem_, plain_->program(), kShrinkingSeconds).with_patience(kMostCpuSeconds);
    const auto shows = [&](const std::string& text) {
      Usage usage;
      const bool is_same = symptom_on(text, &usage).cause == cause;
      budget.charge_start();
      budget.charge_time(Verdict::ac, usage);
      return is_same;
    };
    const auto is_over = [&] { return budget.spent() >= 1; };
    return shrink(problem_, input, shows, is_over,
                  [&](const std::string& text) { budget.charge_making(text.size()); })
        .text;
  }

  /// No run says which variable was never set, but the compiler's warnings often do.
  std::optional<LastWords> unset_variable() const {
    const std::optional<std::string> errors =
        built_with(builder_, recipe_, {"-Werror=uninitialized", "-Werror=maybe-uninitialized"})
            ->build_errors();
    return read_last_words(errors.value_or(""), recipe_.source);
  }

  Location location_of(const LastWords& words, Location::Kind kind) const {
    std::string message = words.cause + (words.detail.empty() ? "" : ": ") + words.detail;
    restore_names(message, recipe_.source);
    return {line_in(words.file != nullptr ? *words.file : recipe_.source.files[0], words.line),
            kind, std::move(message)};
  }

  const Problem& problem_;
  Builder& builder_;
  const BuildRecipe& recipe_;
  const Language& language_;
  std::unique_ptr<Tool> plain_;
  std::unique_ptr<Tool> debug_;
  std::atomic<int> good_runs_ = 0;
};

std::vector<Location> find_locations(const Problem& problem, Builder& builder,
                                     const BuildRecipe& recipe, const Observation* failure,
                                     std::uint64_t seed) {
  const bool has_sanitizers = recipe.source.language->has_sanitizers();
  const Verdict verdict = failure != nullptr ? failure->result.verdict : Verdict::ac;
  const bool crashed = verdict == Verdict::re || (verdict == Verdict::mle && has_sanitizers);
  if (!crashed && !has_sanitizers) return {};
  Inspector inspector(problem, builder, recipe);
  if (const std::optional<std::string> errors = inspector.build_errors())
    throw MachineError("it does not build for debugging:\n{}", excerpt(trim(*errors), 300));
  std::vector<Location> found;
  const auto keep = [&](std::optional<Location> location) {
    if (location) found.push_back(std::move(*location));
  };
  if (crashed) keep(inspector.crash_on(*failure));
  if (has_sanitizers) keep(inspector.undefined_behaviour(failure, seed));
  if (failure == nullptr && found.empty() && inspector.never_ran())
    throw MachineError("it does not run with sanitizers; they need an unlimited ulimit -v");
  return found;
}

}  // namespace

void build_for_inspection(Builder& builder, const BuildRecipe& recipe) try {
  if (recipe.source.language->has_sanitizers()) debug_build(builder, recipe);
} catch (const MachineError&) {
  // inspect() will meet it again, and say so.
}

std::string inspect(const Problem& problem, Builder& builder, const BuildRecipe& recipe,
                    std::uint64_t seed, Insight& insight) {
  const Observation* const failure =
      insight.explanation ? &insight.explanation->counterexample : nullptr;
  const Verdict verdict = failure != nullptr ? failure->result.verdict : Verdict::ac;
  try {
    insight.locations = find_locations(problem, builder, recipe, failure, seed);
    if (is_breach_of_limit(verdict) &&
        std::ranges::count(insight.locations, Location::Kind::crash, &Location::kind) == 0)
      insight.busy_line = find_busy_line(builder, recipe, failure->input);
    if (verdict == Verdict::tle)
      insight.growth = measure_growth(problem, builder, recipe, failure->input);
    return "";
  } catch (const MachineError& error) {
    return fmt::format("the program was not searched for {}, as {}",
                       recipe.source.language->has_sanitizers() ? "undefined behaviour"
                                                                : "the line of its failure",
                       error.what());
  }
}

}  // namespace gridjudge
