#include "package/open/case_source.hpp"

#include <array>

#include "core/text/characters.hpp"
#include "package/open/case_maker.hpp"
#include "package/open/programs.hpp"
#include "package/open/text_edits.hpp"

namespace gridjudge {
namespace {

constexpr std::array kPackageProfiles{
    Profile{"default",
            "the largest sizes, with values drawn by habits that differ from case to case"},
    Profile{"any", "all legal sizes"},
    Profile{"searched", "what a search with the solution finds, and variations of that"},
    Profile{"uniform", "the largest sizes, with every value equally likely"}};

}  // namespace

CaseSource::CaseSource(const Package& package, const PackageRules& rules,
                       const PackageContents& contents, LazyBuilder& builder, Search search)
    : package_(package),
      rules_(rules),
      contents_(contents),
      search_(std::move(search)),
      calls_(generators_of(package, builder.languages())),
      generators_([this, &builder] { return try_generators(builder); }),
      learnt_([this] { return learn_grammar(); }),
      draws_from_grammar_([this] { return try_grammar(); }) {}

bool CaseSource::can_make_cases() const {
  return rules_.grammar() != nullptr || rules_.testlib_validator() != nullptr || !calls_.empty() ||
         (rules_.has_validator() && contents_.lists_cases());
}

std::span<const Profile> CaseSource::profiles() const { return kPackageProfiles; }

std::string CaseSource::run_generator(const BuiltCall& call, Random& random,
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

CaseSource::Generators CaseSource::try_generators(LazyBuilder& builder) const {
  constexpr int kTries = 8;
  Generators found;
  Random random(0);
  std::map<fs::path, std::vector<Words>> arguments_by_program;
  for (const GeneratorCall& call : calls_)
    arguments_by_program[call.program].push_back(call.arguments);
  for (const auto& [path, all_arguments] : arguments_by_program) {
    const std::shared_ptr<Tool> program =
        tool_at(path, package_.metadata, kGeneratorLimits, builder.get());
    std::string why_not =
        "it does not build:\n" + program->build_errors().value_or("").substr(0, 1000);
    std::string text;
    for (int tries = 0; tries < kTries && text.empty() && !program->build_errors(); ++tries)
      text = run_generator({program, all_arguments[tries % all_arguments.size()]}, random, why_not);
    if (text.empty()) {
      found.warnings.push_back(fmt::format("{} is not used, as {}", path.string(), why_not));
    } else {
      for (const Words& arguments : all_arguments) found.programs.push_back({program, arguments});
    }
  }
  return found;
}

std::unique_ptr<const ValidatorGrammar> CaseSource::learn_grammar() const {
  constexpr std::size_t kOfEachSource = 8;
  constexpr std::size_t kLargestExample = 300'000;
  const InputValidator* const validator = rules_.testlib_validator();
  if (validator == nullptr) return nullptr;
  const TestlibValidator& testlib = *validator->testlib();
  do_in_parallel([&] { testlib.tool().build_errors(); }, [&] { *generators_; });
  // One that needs more than our testlib.h offers can still referee, if it has its own.
  if (validator->program() != &testlib.tool() && testlib.tool().build_errors()) return nullptr;
  const std::vector<BuiltCall>& programs = generators_->programs;
  Words examples(programs.empty() ? 0 : kOfEachSource);
  for_each_in_parallel(examples.size(), [&](std::size_t at) {
    Random random(1, at);
    std::string why_not;
    examples[at] = run_generator(programs[at % programs.size()], random, why_not);
  });
  const std::vector<NamedCase>& own = contents_.own_cases();
  for (const NamedCase& test : std::span(own).first(std::min(own.size(), kOfEachSource)))
    examples.push_back(test.input);
  std::erase_if(examples, [](const std::string& text) { return text.size() > kLargestExample; });
  return std::make_unique<const ValidatorGrammar>(
      testlib, validator->arguments_for(settings_of_new_case(package_)), examples);
}

bool CaseSource::try_grammar() const {
  const bool has_other_source = !generators_->programs.empty() || has_cases_to_vary();
  if (grammar() == nullptr && !has_other_source) {
    throw UsageError(
        "{}: there is no way to make a case; add a grammar to input_validators/ or a program to "
        "generators/\n{}",
        package_.folder.string(), fmt::join(generators_->warnings, "\n"));
  }
  try {
    Random random(0);
    if (grammar() != nullptr && has_other_source)
      grammar()->draw({.scale = grammar::Scale::small}, random);
    return grammar() != nullptr;
  } catch (const UsageError&) {
    return false;
  }
}

std::string CaseSource::draw(const grammar::Shape& shape, Random& random,
                             int percent_from_programs) const {
  const int most_tries = rules_.seconds_to_make(0) > 0.01 ? 100 : 400;
  constexpr int kTriesInShape = 10;
  constexpr int kFailedDraws = 3;
  const std::vector<BuiltCall>& programs = generators_->programs;
  bool draws = *draws_from_grammar_;
  std::string why_not;
  for (int tries = 0; tries < most_tries; ++tries) {
    const bool is_hard = tries >= kTriesInShape;
    if (!programs.empty() && (!draws || is_hard || random.percent(percent_from_programs))) {
      if (std::string text = run_generator(random.pick(programs), random, why_not); !text.empty())
        return text;
    } else if (draws) {
      try {
        std::string text = grammar()->draw(
            is_hard ? grammar::Shape{grammar::Scale::each_its_own, 1000, false, shape.fixed}
                    : shape,
            random);
        if (rules_.others_accept(text)) return text;
        if (tries + 1 == most_tries) why_not = rules_.validate(text, true)->message;
      } catch (const UsageError&) {
        // What a testlib validator demands is met partly by luck, so a draw may fail now and then.
        draws = programs.empty() && !has_cases_to_vary();
        if (rules_.grammar() != nullptr || (draws && tries >= kFailedDraws)) throw;
      }
    } else {
      std::string text = random.pick(contents_.own_cases()).input;
      for (int changes = random.between(1, 16); changes > 0; --changes)
        text = vary(text, random, shape.scale > grammar::Scale::small);
      return text;
    }
  }
  throw UsageError(
      "{}: none of {} new cases was valid. For the last, {}\nCorrect the validators, or add a "
      "program to generators/ that makes valid cases.",
      package_.folder.string(), most_tries, why_not);
}

std::string CaseSource::draw_any(Random& random, bool may_be_huge) const {
  using enum grammar::Scale;
  const grammar::Scale scale =
      random.pick(std::array{least, tiny, tiny, small, small, small, any_magnitude, any_magnitude,
                             largest, largest, each_its_own, each_its_own});
  constexpr std::size_t kUsualValues = 6000;
  return draw({scale, may_be_huge ? grammar::Shape::kMostValues : kUsualValues}, random, 30);
}

std::string CaseSource::vary(const std::string& text, Random& random, bool may_grow) const {
  if (!rules_.has_validator()) return text;
  std::string other = grammar() != nullptr ? grammar()->variation(text, random, may_grow)
                                           : text_variation(text, random, may_grow);
  return other != text && rules_.others_accept(other) ? other : text;
}

Breeder CaseSource::breeder() const {
  // The first few cases have the largest sizes. Even a short search thus has some.
  // A testlib validator writes them several times as fast as a Checktestdata grammar.
  const std::uint64_t largest_cases = rules_.testlib_validator() != nullptr ? 8 : 4;
  return {
      .fresh =
          [this, largest_cases](std::uint64_t number, Random& random) {
            return number < largest_cases ? draw({}, random, 0)
                                          : draw_any(random, random.percent(2));
          },
      .vary = [this](const std::string& text, Random& random) { return vary(text, random, true); }};
}

void CaseSource::append_cases(const Recipe& recipe, std::uint64_t seed, std::uint64_t first,
                              std::size_t count, std::string& text) const {
  if (recipe.answer) throw UsageError("--answer works only for the built-in problems");
  if (std::ranges::count(kPackageProfiles, recipe.profile, &Profile::name) == 0)
    throw UsageError("there is no profile '{}'; a package has default, any, searched and uniform",
                     recipe.profile);
  const bool is_largest = recipe.profile == "default" || recipe.profile == "uniform";
  if (!recipe.sizes.empty() && !is_largest)
    throw UsageError("--set works only with the profiles default and uniform");
  for (std::uint64_t number = first; number < first + count; ++number) {
    Random random(seed, number);
    if (recipe.profile == "searched") {
      const std::vector<std::string>& found = search_(seed);
      text += number < found.size() ? found[number] : vary(random.pick(found), random, true);
    } else {
      text += is_largest ? draw({.is_uniform = recipe.profile == "uniform", .fixed = recipe.sizes},
                                random, 0)
                         : draw_any(random, random.percent(2));
    }
  }
}

std::vector<std::function<std::string()>> CaseSource::simplifications(std::string_view text) const {
  auto edits = vertex_deletions(text);
  if (grammar() != nullptr)
    std::ranges::move(grammar()->simplifications(std::string(text)), std::back_inserter(edits));
  // A validator program may take a line apart by itself, and then its tape tells little of that
  // line.
  if (rules_.grammar() == nullptr)
    std::ranges::move(text_simplifications(text), std::back_inserter(edits));
  return edits;
}

std::string CaseSource::small_case(Random& random) const {
  constexpr std::size_t kFewValues = 300;
  // Most small cases are uniform. A habit, such as keeping near a bound, would make the few values
  // of a small case come out the same again and again.
  return draw({random.percent(70) ? grammar::Scale::tiny : grammar::Scale::small, kFewValues,
               random.percent(60)},
              random, 0);
}

}  // namespace gridjudge
