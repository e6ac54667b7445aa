#include "strength/search/searched_suite.hpp"

#include <algorithm>
#include <cctype>

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include "core/json/form.hpp"
#include "core/system/parallel.hpp"
#include "core/system/progress.hpp"
#include "core/text/display.hpp"
#include "strength/pool.hpp"
#include "strength/search/goal_survey.hpp"
#include "strength/selection.hpp"

namespace gridjudge {
namespace {

constexpr std::size_t kMostSamples = 12;

/// The goals of a selection: the examiner's, and after them one for each trait.
struct GoalTable {
  GoalTable(const std::vector<Specimen>& pool, const std::vector<GoalFinding>& findings)
      : met(pool.size()) {
    for (std::size_t goal = 0; goal < findings.size(); ++goal) {
      for (const std::size_t candidate : findings[goal].met_by) met[candidate].push_back(goal);
    }
    std::map<std::uint64_t, Trait> best;
    for (const Specimen& specimen : pool) {
      for (const Trait& trait : specimen.traits) {
        Trait& known = best.try_emplace(trait.key, trait).first->second;
        known.score = std::max(known.score, trait.score);
      }
    }
    // Keys are hashes, so in their order neither small nor large cases come first.
    std::map<std::uint64_t, std::size_t> goals;
    for (const auto& [key, trait] : best) {
      goals[key] = findings.size() + ranks.size();
      ranks.push_back(trait.rank);
    }
    for (std::size_t candidate = 0; candidate < pool.size(); ++candidate) {
      for (const Trait& trait : pool[candidate].traits) {
        if (trait.score == best.at(trait.key).score) met[candidate].push_back(goals.at(trait.key));
      }
    }
  }

  std::vector<std::vector<std::size_t>> met;
  std::vector<Trait::Rank> ranks;
};

class SuiteSelector {
 public:
  SuiteSelector(const SolutionExaminer& examiner, const std::vector<Specimen>& pool,
                std::vector<GoalFinding> findings)
      : examiner_(examiner),
        pool_(pool),
        findings_(std::move(findings)),
        table_(pool, findings_),
        selection_(findings_.size() + table_.ranks.size(), table_.met) {}

  void take(std::size_t candidate) {
    selection_.take(candidate);
    note_taken(candidate);
  }

  /// The survey stopped early for the goals that many cases meet, so those wait until the others
  /// have been met: by then, so are they.
  std::vector<Selection::Choice> fill() {
    using enum Trait::Rank;
    for (const std::size_t one_in : {100, 10, 1}) fill_with_goals(one_in, 1);
    while (take_for(demands_for(record, 1))) continue;
    for (const std::size_t one_in : {100, 10, 1}) fill_with_goals(one_in, kCatchesWanted);
    // The other kinds of trait take turns, as each could fill the suite with cases of one sort.
    for (int times = 1; times <= static_cast<int>(kSuiteSize);) {
      const std::size_t before = taken_.size();
      for (const Trait::Rank rank : {variety, ending, path, variety, ending, magnitude, niche})
        take_for(demands_for(rank, times));
      if (taken_.size() == before) ++times;
    }
    return choices_;
  }

  /// The costliest cases are the likeliest to catch a slow program.
  bool is_met(std::size_t goal) {
    if (!examiner_.depends_on_the_machine(goal)) return selection_.times_met(goal) > 0;
    std::ranges::stable_sort(taken_, std::greater(),
                             [&](std::size_t at) { return pool_[at].seconds; });
    return std::ranges::any_of(taken_,
                               [&](std::size_t at) { return examiner_.meets(pool_[at], goal); });
  }

  std::string purpose_of(std::size_t goal) const {
    constexpr std::array kTraitNames{"record", "varied", "ending", "path", "magnitude", "heavy"};
    const std::size_t faults = examiner_.faults().size();
    if (goal >= findings_.size())
      return kTraitNames[static_cast<int>(table_.ranks[goal - findings_.size()])];
    return goal >= faults ? examiner_.points()[goal - faults].name
                          : "catches-" + examiner_.faults()[goal].name;
  }

 private:
  void fill_with_goals(std::size_t one_in, int times) {
    std::vector<int> demands(findings_.size() + table_.ranks.size());
    for (std::size_t goal = 0; goal < findings_.size(); ++goal) {
      const bool is_rare = findings_[goal].met_by.size() * one_in <= findings_[goal].tried;
      if (is_rare || one_in == 1) demands[goal] = goal < examiner_.faults().size() ? times : 1;
    }
    while (take_for(demands)) continue;
  }

  std::vector<int> demands_for(Trait::Rank rank, int times) const {
    std::vector<int> demands(findings_.size());
    for (const Trait::Rank each : table_.ranks) demands.push_back(each == rank ? times : 0);
    return demands;
  }

  bool take_for(const std::vector<int>& demands) {
    const std::optional<Selection::Choice> choice =
        taken_.size() < kSuiteSize ? selection_.choose(demands) : std::nullopt;
    if (!choice) return false;
    choices_.push_back(*choice);
    note_taken(choice->candidate);
    return true;
  }

  /// Finds out what else the case meets, of the goals that need more.
  void note_taken(std::size_t candidate) {
    taken_.push_back(candidate);
    const auto is_news = map_in_parallel(findings_.size(), [&](std::size_t goal) {
      const GoalFinding& finding = findings_[goal];
      return selection_.times_met(goal) < kCatchesWanted &&
             !examiner_.depends_on_the_machine(goal) &&
             std::ranges::count(finding.met_by, candidate) == 0 &&
             examiner_.meets(pool_[candidate], goal);
    });
    for (std::size_t goal = 0; goal < findings_.size(); ++goal) {
      if (is_news[goal]) selection_.note_met(goal);
    }
    progress_.advance();
  }

  const SolutionExaminer& examiner_;
  const std::vector<Specimen>& pool_;
  std::vector<GoalFinding> findings_;
  GoalTable table_;
  Selection selection_;
  std::vector<std::size_t> taken_;
  std::vector<Selection::Choice> choices_;
  Progress progress_{"Selecting cases", kSuiteSize};
};

std::string as_file_name(std::string name) {
  constexpr std::size_t kLongestName = 60;
  std::ranges::replace_if(
      name, [](unsigned char letter) { return std::isalnum(letter) == 0; }, '-');
  return name.substr(0, kLongestName);
}

}  // namespace

Suite select_suite(const Problem& problem, const SolutionExaminer& examiner, const Breeder& breeder,
                   std::vector<std::string> found, std::uint64_t seed, double seconds) {
  std::vector<Specimen> pool;
  std::ranges::move(
      map_in_parallel(found.size(),
                      [&](std::size_t at) { return examiner.measure(std::move(found[at])); }),
      std::back_inserter(pool));
  std::vector<GoalFinding> findings = survey_goals(examiner, breeder, pool, seed, seconds);
  SuiteSelector selector(examiner, pool, std::move(findings));

  Suite suite{.pool_size = pool.size(),
              .faults = examiner.faults().size(),
              .points = examiner.points().size()};
  const auto append = [&](const std::string& purpose, const std::string& input) {
    suite.cases.push_back({fmt::format("{:02}-{}", suite.cases.size() + 1, as_file_name(purpose)),
                           input, as_printed(problem.rules.answer(input))});
  };
  for (const NamedCase& sample : problem.contents.samples()) {
    const bool is_wanted = suite.cases.size() < kMostSamples &&
                           std::ranges::count(suite.cases, sample.input, &NamedCase::input) == 0;
    const auto place = std::ranges::find(pool, sample.input, &Specimen::input);
    if (!is_wanted || place == pool.end()) continue;
    selector.take(place - pool.begin());
    append(fmt::format("sample-{}", suite.cases.size() + 1), sample.input);
  }
  std::vector<Selection::Choice> choices = selector.fill();
  std::ranges::stable_sort(choices, {}, [&](const Selection::Choice& choice) {
    return pool[choice.candidate].input.size();
  });
  for (const auto& [candidate, goal] : choices)
    append(selector.purpose_of(goal), pool[candidate].input);

  for (std::size_t goal = 0; goal < examiner.goals(); ++goal) {
    if (selector.is_met(goal)) continue;
    goal < suite.faults ? suite.missed.push_back(examiner.faults()[goal])
                        : suite.unreached.push_back(examiner.points()[goal - suite.faults]);
  }
  return suite;
}

void fields_of(JsonForm& form, Suite& suite) {
  form.field("pool_size", suite.pool_size);
  form.field("faults", suite.faults);
  form.field("points", suite.points);
  form.field("missed", suite.missed);
  form.field("unreached", suite.unreached);
}

Words texts_of(const Suite& suite) {
  Words texts{json::serialize(JsonForm::write(suite))};
  for (const auto& [name, input, answer] : suite.cases)
    texts.insert(texts.end(), {name, input, answer});
  return texts;
}

Suite suite_from(const Words& texts) {
  Suite suite;
  const json::value notes = json::parse(to_valid_utf8(texts.at(0)));
  JsonForm::read(JsonField(notes, "the cache"), suite);
  for (std::size_t at = 1; at + 2 < texts.size(); at += 3)
    suite.cases.push_back({texts[at], texts[at + 1], texts[at + 2]});
  return suite;
}

}  // namespace gridjudge
