#include "package/open/case_source.hpp"

#include <array>

#include "core/text/characters.hpp"
#include "package/open/text_edits.hpp"
#include "package/open/text_variation.hpp"

namespace gridjudge {
namespace {

/// The most values of a case that is not meant to be huge.
constexpr std::size_t kUsualValues = 6000;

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
      generators_(package, rules, builder),
      learnt_([this] { return learn_grammar(); }),
      draws_from_grammar_([this] { return should_draw_from_grammar(); }) {}

bool CaseSource::can_make_cases() const {
  return rules_.grammar() != nullptr || rules_.testlib_validator() != nullptr ||
         generators_.exist() || (rules_.has_validator() && contents_.lists_cases());
}

std::span<const Profile> CaseSource::profiles() const { return kPackageProfiles; }

std::unique_ptr<const ValidatorGrammar> CaseSource::learn_grammar() const {
  constexpr std::size_t kOfEachSource = 8;
  const InputValidator* const validator = rules_.testlib_validator();
  if (validator == nullptr) return nullptr;
  const TestlibValidator& testlib = *validator->testlib();
  // One that needs more than our testlib.h offers can still referee, if it has its own.
  if (validator->program() != &testlib.tool() && testlib.tool().build_errors()) return nullptr;

  Words examples;
  const std::vector<NamedCase>& own = contents_.own_cases();
  for (const NamedCase& test : std::span(own).first(std::min(own.size(), kOfEachSource)))
    examples.push_back(test.input);
  const auto learn = [&] {
    return std::make_unique<const ValidatorGrammar>(
        testlib, validator->arguments_for(settings_of_new_case(package_)), examples);
  };
  // Building the generators takes seconds, so they give examples only where those are needed.
  std::unique_ptr<const ValidatorGrammar> learnt = learn();
  if (learnt->is_reliable() || !generators_.work()) return learnt;
  const auto generate = [&](std::size_t number) {
    Random random(1, number);
    std::string why_not;
    return generators_.make_case(random, why_not);
  };
  std::ranges::move(map_in_parallel(kOfEachSource, generate), std::back_inserter(examples));
  return learn();
}

bool CaseSource::should_draw_from_grammar() const {
  if (grammar() == nullptr) return false;
  // With no other source there is no choice to make, and a failed draw is better shown at once.
  if (!generators_.exist() && !has_cases_to_vary()) return true;
  try {
    Random random(0);
    grammar()->draw({.scale = grammar::Scale::small}, random);
    return true;
  } catch (const UsageError&) {
    return !has_other_source();
  }
}

std::string CaseSource::draw(const grammar::Shape& shape, Random& random,
                             int percent_from_programs) const {
  std::string text;
  std::string why_not;
  if (generators_.exist() && random.percent(percent_from_programs))
    text = generators_.make_case(random, why_not);
  if (text.empty() && *draws_from_grammar_) text = draw_from_grammar(shape, random, why_not);
  // Only a grammar heeds --set.
  const bool has_tried_all = !shape.fixed.empty() && *draws_from_grammar_;
  if (text.empty() && !has_tried_all) text = generators_.make_case(random, why_not);
  if (!text.empty()) return text;
  if (has_cases_to_vary() && !has_tried_all) return altered_own_case(shape, random);
  if (why_not.empty()) {
    throw UsageError(
        "{}: there is no way to make a case; add a grammar to input_validators/ or a program to "
        "generators/\n{}",
        package_.folder.string(), fmt::join(generators_.warnings(), "\n"));
  }
  throw UsageError(
      "{}: no new case was valid. For the last, {}\nCorrect the validators, or add a program to "
      "generators/ that makes valid cases.",
      package_.folder.string(), why_not);
}

std::string CaseSource::draw_from_grammar(const grammar::Shape& shape, Random& random,
                                          std::string& why_not) const {
  constexpr int kTriesBeforeOtherSources = 12;
  const int tries_in_shape = shape.most_values > kUsualValues ? 3 : 10;
  const int most_tries = rules_.seconds_to_make(0) > 0.01 ? 100 : 400;
  const grammar::Shape easier{grammar::Scale::each_its_own, 1000, false, shape.fixed};
  std::string text;
  try {
    // The package's other validators may demand more than the grammar does.
    for (int tries = 0; tries < most_tries; ++tries) {
      if (tries == kTriesBeforeOtherSources && shape.fixed.empty() && has_other_source()) break;
      text = grammar()->draw(tries < tries_in_shape ? shape : easier, random);
      if (rules_.others_accept(text)) return text;
    }
  } catch (const UsageError&) {
    // What a testlib validator demands is met partly by luck, so its draws may fail now and then.
    // A Checktestdata grammar that fails is to be corrected.
    if (rules_.grammar() != nullptr || !has_other_source()) throw;
    return "";
  }
  why_not = rules_.validate(text, true)->message;
  return "";
}

std::string CaseSource::altered_own_case(const grammar::Shape& shape, Random& random) const {
  constexpr int kMostRefusals = 8;
  std::string text = random.pick(contents_.own_cases()).input;
  const bool may_grow = shape.scale > grammar::Scale::small;
  const int most_steps = shape.scale == grammar::Scale::largest && shape.most_values > kUsualValues
                             ? 30
                             : random.between(0, 3);
  for (int steps = 0, refusals = 0; may_grow && steps < most_steps && refusals < kMostRefusals;
       ++steps) {
    std::string larger = text_enlargement(text, shape.most_values, random);
    if (rules_.validate(larger, true)) {
      ++refusals;
    } else {
      text = std::move(larger);
    }
  }
  // A change of one word means little in a large case, and each costs a run of the validators.
  for (int changes = text.size() > 64 * kKiB ? 0 : random.between(1, 6); changes > 0; --changes)
    text = vary(text, random, may_grow);
  return text;
}

std::string CaseSource::draw_any(Random& random, bool may_be_huge) const {
  using enum grammar::Scale;
  // Otherwise a thread that runs ahead could decide whether the user hears of a broken generator.
  generators_.try_out();
  const grammar::Scale scale =
      random.pick(std::array{least, tiny, tiny, small, small, small, any_magnitude, any_magnitude,
                             largest, largest, each_its_own, each_its_own});
  return draw({scale, may_be_huge ? grammar::Shape::kMostValues : kUsualValues}, random, 30);
}

std::string CaseSource::vary(const std::string& text, Random& random, bool may_grow) const {
  if (!rules_.has_validator()) return text;
  std::string other = grammar() != nullptr ? grammar()->variation(text, random, may_grow)
                                           : text_variation(text, random, may_grow);
  return other != text && rules_.others_accept(other) ? other : text;
}

Breeder CaseSource::breeder() const {
  // The first few cases have the largest sizes, so that even a short search has some. There are
  // fewer of them where the grammar takes long to write one.
  const bool is_slow = grammar() == nullptr || grammar()->seconds_for(kMiB, 0) > 1;
  const std::uint64_t largest_cases = is_slow ? 4 : 8;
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
