#include "package/open/program_parts.hpp"

#include "core/files/path_parts.hpp"
#include "core/hash.hpp"
#include "core/system/bundle.hpp"
#include "core/system/parallel.hpp"
#include "package/open/programs.hpp"
#include "package/open/time_limit.hpp"
#include "package/package_files.hpp"
#include "source/fingerprint.hpp"
#include "strength/search/searched_suite.hpp"

namespace gridjudge {
namespace {

// Budgets of modelled time (see Specimen::seconds), set for a solution in C or C++.
constexpr double kShortSearchSeconds = 8;
constexpr double kSuiteSearchSeconds = 30;
constexpr double kSuiteSurveySeconds = 18;

/// A solution in another language than C or C++ may start some fifty times slower, and its suite
/// gets that many times the budget.
double patience_for_language(const PackageRules& rules) {
  return rules.seconds_to_answer(0) > 0.005 ? 3 : 1;
}

/// Where a grammar makes cases with no program's help, there is little to build and a case is
/// cheap, so the search can go much deeper.
double patience_of(const PackageRules& rules) {
  return rules.needs_program_to_make_case() ? patience_for_language(rules) : 4;
}

/// The deeper search is for more cases, and not for more of a slow solution's time.
double work_weight_of(const PackageRules& rules) {
  return patience_of(rules) / patience_for_language(rules);
}

std::vector<SizeLimit> sizes_of(const CtdGrammar* grammar) {
  std::vector<SizeLimit> sizes;
  if (grammar == nullptr) return sizes;
  for (const auto& [command, range] : grammar->settable_sizes()) {
    const grammar::Syntax& syntax = grammar->syntax();
    sizes.push_back(
        {syntax.variables[command->targets[0].number],
         std::string_view(syntax.source).substr(command->place, command->end - command->place),
         range});
  }
  return sizes;
}

/// The CPU time of the slowest run on the costliest inputs, which are the last. It is 0 for a
/// program that breaks its limit, because no limit should allow for that one.
double slowest_run(const Program& program, std::span<const std::string> inputs) {
  constexpr std::size_t kMostRuns = 8;
  constexpr double kEnoughSeconds = 10;
  Judge judge(program);
  double slowest = 0;
  double total = 0;
  for (std::size_t runs = 0; runs < std::min(inputs.size(), kMostRuns) && total < kEnoughSeconds;
       ++runs) {
    const CaseResult result = judge.try_case(inputs.rbegin()[runs], "");
    if (result.verdict == Verdict::tle) return 0;
    slowest = std::max(slowest, result.usage.cpu_seconds());
    total += result.usage.cpu_seconds();
  }
  return slowest;
}

}  // namespace

WithProgramParts::WithProgramParts(std::unique_ptr<LibraryPackage> library, Package package,
                                   const std::string& id, const JudgeChoice& choice)
    : library_(std::move(library)),
      package_(std::move(package)),
      stated_terms_(choose_terms(choice, &package_.metadata, library_ != nullptr)),
      builder_(std::make_shared<LazyBuilder>(choice, stated_terms_.limits, &package_)),
      marking_(MarkingMaker(&package_, choice.checker, *builder_)
                   .marking_for({settings_of_new_case(package_)})),
      rules_(package_, stated_terms_, *builder_),
      folder_contents_(package_, rules_, *marking_.of(0).checker, *builder_,
                       choice.keeps_secret_cases),
      contents_(library_ ? static_cast<const PackageContents&>(*library_) : folder_contents_),
      source_(package_, rules_, contents_, *builder_,
              std::bind_front(&WithProgramParts::short_search, this)),
      problem_{.id = id,
               .slug = id,
               .title = package_.metadata.name.empty() ? std::string(file_part(id))
                                                       : package_.metadata.name,
               .limits = stated_terms_.limits,
               .sizes = sizes_of(rules_.grammar()),
               .is_in_library = library_ != nullptr,
               .contents = contents_,
               .rules = rules_,
               .checker = *marking_.of(0).checker,
               .parts = {.generator = source_.can_make_cases() ? &source_ : nullptr,
                         .shrinker = rules_.has_validator() ? &source_ : nullptr}},
      terms_([this] { return settle_terms(); }),
      examiner_([this] {
        return std::make_unique<const SolutionExaminer>(problem_, source_.grammar(),
                                                        probed_solution(Edits::to_break),
                                                        wrong_programs(), work_weight_of(rules_));
      }) {}

void WithProgramParts::build_programs() const {
  std::vector<std::function<void()>> builds = rules_.builds();
  if (const Validator* const checker = marking_.of(0).validator)
    builds.emplace(builds.begin(), [checker] { checker->tool().build_errors(); });
  do_in_parallel(builds);
}

std::vector<std::string> WithProgramParts::warnings() const {
  Words all = joined(package_.warnings, contents_.warnings());
  all = joined(joined(all, rules_.warnings()), source_.generators().warnings());
  const std::lock_guard lock(listing_);
  all.insert(all.end(), omissions_.begin(), omissions_.end());
  if (!rules_.has_validator())
    all.emplace_back(
        "the package has no input validator, so no case is checked, altered or shrunk");
  return all;
}

OpenProblem::Strength WithProgramParts::strength() const {
  build_programs();
  const PackageRules::Solution& solution = rules_.solution();
  source_.generators().try_out();
  Strength strength{**examiner_, warnings(), solution.source.files[0].code};
  if ((*examiner_)->mutants() > 0) return strength;
  strength.warnings.push_back(
      solution.source.language->edits
          ? fmt::format("no mutant could be made of {}; a plainer solution may give some",
                        solution.example.name)
          : "there are no mutants; for those, add a solution in C, C++, Java or Python");
  return strength;
}

std::deque<AcceptedSolution> WithProgramParts::accepted_solutions(const Terms& terms) const {
  std::deque<AcceptedSolution> solutions;
  for (const Example& example : examples_in({"accepted"})) {
    const bool is_first = example.name == rules_.solution().example.name;
    if (std::optional<Program> program = build(example, terms))
      solutions.insert(is_first ? solutions.begin() : solutions.end(),
                       {example.name, std::move(*program)});
  }
  return solutions;
}

bool WithProgramParts::gives_answers(const ProgramSource& source) const {
  return fingerprint_of(source) == fingerprint_of(rules_.solution().source);
}

void WithProgramParts::admit(ProgramSource& source) const {
  gridjudge::admit(source, package_.metadata, builder_->get().languages());
}

std::vector<Example> WithProgramParts::examples_in(
    std::initializer_list<std::string_view> folders) const {
  std::vector<Example> examples = read_examples(package_.folder, package_.metadata);
  std::erase_if(examples, [&](const Example& example) {
    return std::ranges::none_of(folders, std::bind_front(&Example::is_in, &example)) ||
           !why_not_runnable(example, builder_->get().languages()).empty();
  });
  return examples;
}

std::optional<Program> WithProgramParts::build(const Example& example, const Terms& terms) const
    try {
  Builder& builder = builder_->get();
  return builder.build(
      builder.prepare(source_of(example, package_.metadata, builder.languages()), terms));
} catch (const SubmissionError& error) {
  if (example.name == rules_.solution().example.name)
    throw UsageError("{} does not build:\n{}", example.path.string(), error.what());
  const std::lock_guard lock(listing_);
  omissions_.insert(fmt::format("{} is left out, as it does not build:\n{}", example.path.string(),
                                excerpt(error.what(), 1000)));
  return std::nullopt;
}

ChosenTerms WithProgramParts::settle_terms() const {
  ChosenTerms terms = stated_terms_;
  if (!terms.time_source.empty()) return terms;
  const InferredLimit limit = remembered_limit(builder_->get(), identity(true), [&] {
    const std::vector<Example> accepted = examples_in({"accepted"});
    const std::vector<std::string>& found = short_search(1);
    ChosenTerms timing = terms;
    timing.take_inferred(rules_.solution_seconds(), "");
    timing.grace = 1;
    const double seconds = std::ranges::max(map_in_parallel(accepted.size(), [&](std::size_t at) {
      const std::optional<Program> program = build(accepted[at], timing);
      return program ? slowest_run(*program, found) : 0;
    }));
    return InferredLimit{limit_with_margin(seconds, package_.metadata),
                         fmt::format("the accepted solutions take {:.2f} s", seconds)};
  });
  terms.take_inferred(limit.seconds, limit.reason);
  return terms;
}

std::unique_ptr<ProbedProgram> WithProgramParts::probed_solution(Edits edits) const {
  // A mutant may hang where no probe counts its steps, so its time is kept short.
  constexpr double kShortestLimit = 3;
  Limits limits = rules_.solution_limits();
  limits.time_seconds = std::max(kShortestLimit, rules_.solution_seconds());
  return ProbedProgram::build(builder_->get(), rules_.solution().source, limits, edits);
}

std::vector<WrongProgram> WithProgramParts::wrong_programs() const {
  struct Built {
    Program program;
    tbb::enumerable_thread_specific<Judge> judges{std::cref(program), Starts::warm_if_safe};
  };
  const std::vector<Example> examples =
      examples_in({"wrong_answer", "run_time_error", "time_limit_exceeded", "rejected"});
  if (examples.empty()) return {};
  const Terms& limits = terms();
  auto programs = map_in_parallel(examples.size(), [&](std::size_t at) {
    std::optional<Program> program = build(examples[at], limits);
    if (!program) return WrongProgram();
    const std::shared_ptr<Built> built(new Built{std::move(*program)});
    const auto fails = [this, built](std::string_view input, std::string_view answer) {
      return built->judges.local().try_case(input, answer, marking_.of(0)).verdict != Verdict::ac;
    };
    return WrongProgram{examples[at].name, fails, built->program.language->start_seconds,
                        examples[at].is_in("time_limit_exceeded")};
  });
  std::erase_if(programs, [](const WrongProgram& program) { return !program.fails; });
  return {programs.begin(), programs.end()};
}

std::string WithProgramParts::identity(bool with_examples) const {
  // Another build of gridjudge may search in another way, under the same version.
  static const std::uint64_t own_code = hash_bytes(read_file(own_program(), 1024 * kMiB));
  std::string text =
      fmt::format("gridjudge {} {} {} {} {}\n", own_code, rules_.solution().tool->checksum(),
                  rules_.solution_seconds(), stated_terms_.limits.output_mb, marking_.checksum);
  for (const auto& [name, bytes] : files_beside_data(package_.folder)) {
    if ((with_examples || !name.starts_with("submissions/")) &&
        name.find("statement/") == name.npos)
      text += fmt::format("{} {}\n", name, hash_bytes(bytes));
  }
  for (const NamedCase& test : contents_.own_cases())
    text += fmt::format("{} {}\n", test.name, hash_bytes(test.input));
  return text;
}

std::vector<Specimen> WithProgramParts::search(std::uint64_t seed, double seconds) const {
  std::unique_ptr<ProbedProgram> probed;
  do_in_parallel(
      {[&] { probed = probed_solution(Edits::none); }, [&] { source_.generators().try_out(); }});
  const SolutionExaminer examiner(problem_, source_.grammar(), std::move(probed), {},
                                  work_weight_of(rules_));
  return search_for_cases(examiner, source_.breeder(), contents_.own_cases(), seed,
                          source_.can_make_cases() ? seconds : 0);
}

Words WithProgramParts::recall_or_search(const std::string& recipe,
                                         const std::function<Words()>& search) const {
  const BuildCache& cache = builder_->get().cache();
  Words found = cache.recall_or_make(recipe, search);
  DroppedCases& dropped = rules_.dropped();
  dropped.add_all(cache.recall_or_make("dropped by " + recipe, [&] { return dropped.as_texts(); }));
  return found;
}

const std::vector<std::string>& WithProgramParts::short_search(std::uint64_t seed) const {
  const auto search_anew = [this, seed] {
    Words inputs;
    for (Specimen& found : search(seed, kShortSearchSeconds))
      inputs.push_back(std::move(found.input));
    return inputs;
  };
  const auto recall = [this, seed, search_anew] {
    return recall_or_search(fmt::format("search {} in {}", seed, identity(false)), search_anew);
  };
  std::unique_lock lock(listing_);
  const auto& found = short_searches_.try_emplace(seed, recall).first->second;
  lock.unlock();
  return *found;
}

Suite WithProgramParts::suite(std::uint64_t seed) const {
  problem_.generator();  // Throws if the package has no way to make a case.
  build_programs();
  const double patience = patience_of(rules_);
  const std::string recipe =
      fmt::format("suite {} {} {} of {}", seed, stated_terms_.limits.time_seconds,
                  stated_terms_.limits.memory_mb, identity(true));
  return suite_from(recall_or_search(recipe, [&] {
    std::vector<Specimen> found;
    do_in_parallel(
        {[&] { *examiner_; }, [&] { found = search(seed, patience * kSuiteSearchSeconds); }});
    return texts_of(select_suite(problem_, **examiner_, source_.breeder(), std::move(found), seed,
                                 patience * kSuiteSurveySeconds));
  }));
}

}  // namespace gridjudge
