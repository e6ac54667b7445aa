#include "drawing/validator_grammar.hpp"

#include <algorithm>
#include <numeric>

#include "core/system/parallel.hpp"
#include "core/text/display.hpp"
#include "drawing/study.hpp"

namespace gridjudge {
namespace {

using drawing::Integer;
using drawing::Plan;
using drawing::SharedTrace;
using drawing::Trace;
using grammar::Scale;

/// The strings that the validator compares something with, as in `command == "push"`.
Words compared_words(std::string_view code) {
  Words words;
  for (std::size_t at = code.find("= \""); at != code.npos; at = code.find("= \"", at + 1)) {
    const std::string_view rest = code.substr(at + 3);
    const std::string_view word = rest.substr(0, rest.find_first_of("\" \\\n"));
    if (!word.empty() && rest.substr(word.size()).starts_with('"')) words.emplace_back(word);
  }
  return words;
}

}  // namespace

ValidatorGrammar::ValidatorGrammar(const TestlibValidator& validator, Words arguments,
                                   const Words& examples)
    : validator_(validator),
      arguments_(std::move(arguments)),
      structure_(study(examples)),
      tapes_(structure_, validator.tool().name(), validator.code()) {}

SharedTrace ValidatorGrammar::write(Plan plan) const {
  return validator_.write(std::move(plan), arguments_);
}

drawing::Structure ValidatorGrammar::study(const Words& examples) const {
  std::vector<SharedTrace> traces(examples.size());
  for_each_in_parallel(examples.size(), [&](std::size_t at) {
    constexpr std::size_t kLargestExample = 300'000;
    Trace trace;
    if (examples[at].size() <= kLargestExample) trace = *validator_.read(examples[at], arguments_);
    trace.text = examples[at];
    traces[at] = std::make_shared<const Trace>(std::move(trace));
  });
  std::erase_if(traces, [](const SharedTrace& trace) { return !trace->is_accepted(); });
  return drawing::study(std::bind_front(&ValidatorGrammar::write, this), std::move(traces),
                        compared_words(validator_.code()));
}

void ValidatorGrammar::add_shapes(Plan& plan, Random& random) const {
  using namespace drawing;
  for (int site = 0; site < std::ssize(plan.sites); ++site) {
    int& laws = plan.sites[site].laws;
    if (structure_.starts_edge(site) && laws == 0 && random.percent(50)) laws = kEdges;
    if ((laws & kEdges) != 0) {
      if (random.percent(60)) laws |= kAnyDirection;
      ++site;
    } else if (plan.sites[site].counter != drawing::kNoSite && !plan.sites[site].is_size &&
               (laws & ~kDistinct) == 0 && random.percent(25)) {
      laws |= random.pick(std::array<int, 5>{kRising, kFalling, kDistinct, kRising | kDistinct,
                                             kFalling | kDistinct});
    }
  }
}

void ValidatorGrammar::back_off(const Trace& trace, std::span<const int> first_to_yield,
                                bool is_urgent, Plan& plan, Random& random) const {
  std::vector<Integer> spare(plan.sites.size());
  std::vector<Integer> largest(plan.sites.size());
  std::vector<Integer> whole_rounds(plan.sites.size());
  const auto note_size = [&](int site, const drawing::Choice& choice) {
    if (site == drawing::kNoSite) return;
    if (!plan.sites[site].is_size && structure_.flow.sites()[site].sort != drawing::Sort::word)
      return;
    largest[site] = std::max(largest[site], choice.value);
    if (plan.sites[site].length_counter == drawing::kNoSite)
      spare[site] = std::max(spare[site],
                             std::max<Integer>(choice.value, 0) - std::max<Integer>(choice.low, 0));
  };
  const auto note_rounds = [&](int loop, Integer rounds, bool is_cut_short) {
    const auto [counter, extra_rounds] = structure_.counts[loop];
    if (is_cut_short && counter != drawing::kNoSite)
      whole_rounds[counter] = rounds - 1 - extra_rounds;
  };
  structure_.flow.walk(trace, {.choice = note_size, .loop_end = note_rounds});
  // The rounds before the one that failed are a valid start, so the loop may end there.
  const auto can_end_early = [&](int site) {
    return whole_rounds[site] > 0 && whole_rounds[site] < largest[site];
  };
  for (int site = 0; site < std::ssize(plan.sites) && is_urgent; ++site) {
    if (!can_end_early(site)) continue;
    plan.sites[site].cap = whole_rounds[site];
    return;
  }
  for (const int site : first_to_yield) {
    Integer& cap = plan.sites[site].cap;
    // After a run that met a limit nothing is known, so every size yields.
    if (trace.choices.empty()) cap = std::min(cap, plan.most_values) / 8;
    if (spare[site] == 0 || random.percent(20)) continue;
    const bool ends_there =
        can_end_early(site) && whole_rounds[site] + 1 < largest[site] && random.percent(50);
    const int cut = trace.values > 1000 ? 70 : random.pick(std::array{15, 40, 70, 90});
    cap = ends_there ? whole_rounds[site]
                     : largest[site] - std::max<Integer>(1, spare[site] / 100 * cut +
                                                                spare[site] % 100 * cut / 100);
    return;
  }
}

/// Sizes may bound each other's sum or product, so they cannot all be large. Which of them stay
/// large differs from case to case.
SharedTrace ValidatorGrammar::write_large(Plan plan, Random& random) const {
  constexpr int kMostAttempts = 40;
  std::vector<int> first_to_yield(plan.sites.size());
  std::iota(first_to_yield.begin(), first_to_yield.end(), 0);
  random.shuffle(first_to_yield);
  plan.seeds = {{0, random.next()}};
  SharedTrace trace = write(plan);
  Integer work = 0;
  for (int attempt = 1; attempt < kMostAttempts && !trace->is_accepted(); ++attempt) {
    work += trace->values;
    if (work > 5 * plan.most_values) break;
    const bool was_rejected = trace->outcome == Trace::Outcome::rejected;
    if (was_rejected && (attempt == 1 || attempt % 4 == 2)) {
      // The shapes or the habits may be to blame rather than the sizes.
      for (std::size_t site = 0; site < plan.sites.size(); ++site)
        plan.sites[site].laws = structure_.sites[site].laws;
      plan.is_uniform |= attempt > 1 && random.percent(50);
      plan.seeds = {{0, random.next()}};
    } else {
      back_off(*trace, first_to_yield, !was_rejected || work > 2 * plan.most_values, plan, random);
    }
    trace = write(plan);
  }
  return trace;
}

std::string ValidatorGrammar::draw(grammar::Shape shape, Random& random) const {
  constexpr int kAttemptsAPlan = 10;
  constexpr int kPlans = 8;
  Plan plan{.scale = shape.scale,
            .is_uniform = shape.is_uniform,
            .most_values = static_cast<Integer>(shape.most_values),
            .sites = structure_.sites};
  if (!shape.is_uniform) add_shapes(plan, random);
  SharedTrace trace;
  if (shape.scale > Scale::small && structure_.reliability > drawing::Reliability::none) {
    trace = write_large(plan, random);
    if (trace->is_accepted()) return trace->text;
  }
  for (int tries = 0; tries < kPlans; ++tries) {
    plan.scale = tries == 0       ? std::min(shape.scale, Scale::small)
                 : tries % 2 == 0 ? Scale::small
                                  : Scale::tiny;
    plan.window = random.percent(50) ? random.pick(std::array{2, 5, 10, 100}) : drawing::kUnbounded;
    if (tries > 0) plan.sites = structure_.sites;
    // A law may be narrower than the validator, and a small case needs little luck to do without.
    for (drawing::SitePlan& site : plan.sites) {
      if (tries == 0 && site.laws != 0 && random.percent(30)) site.laws = 0;
    }
    // The least case may have more values than were asked for.
    if (tries > 1) plan.most_values = std::max<Integer>(plan.most_values, 20'000);
    trace = drawing::write_with_retries(std::bind_front(&ValidatorGrammar::write, this), plan,
                                        tries == 0 ? 3 : kAttemptsAPlan, random);
    if (trace->is_accepted()) return trace->text;
  }
  throw UsageError(
      "{}:{}: no case could be drawn, as the validator says: {}; add a generator or a case",
      syntax().file, trace->line, excerpt(trace->message, 200));
}

grammar::Tape ValidatorGrammar::tape_of(std::string_view text) const {
  const SharedTrace trace = validator_.read(text, arguments_);
  // A tape takes some hundred bytes a value, so a case beyond those that we draw gets none.
  const bool is_too_large = trace->values > static_cast<Integer>(grammar::Shape::kMostValues);
  return is_too_large ? grammar::Tape() : tapes_.tape_of(*trace, text);
}

std::optional<std::string> ValidatorGrammar::text_of(grammar::Tape tape,
                                                     const grammar::Shape& shape,
                                                     Random& random) const {
  Plan plan{.seeds = {{0, random.next()}},
            .scale = shape.scale,
            .most_values = static_cast<Integer>(shape.most_values),
            .sites = structure_.sites};
  if (tape.empty() || !tapes_.add_wishes(std::exchange(tape, {}), plan)) return std::nullopt;
  const SharedTrace trace = write(std::move(plan));
  return trace->is_accepted() ? std::optional(trace->text) : std::nullopt;
}

}  // namespace gridjudge
