#include <algorithm>
#include <cmath>

#include "package/scoring.hpp"

namespace gridjudge {
namespace {

using enum Group::ScoreRule;
using ValidatorsScore = CaseWorth::ValidatorsScore;

class Scorer2025 {
 public:
  explicit Scorer2025(const ScoringSource& source)
      : files_(source.files), worths_(source.cases, {ValidatorsScore::refused}) {}

  std::vector<CaseWorth> score(Group& root, bool is_scoring) && {
    for (Group& top : root.members) dissolve_plain_folders(top);
    for (const auto& [name, file] : files_) {
      const bool takes_scores =
          is_scoring && name.starts_with("secret") && std::ranges::count(name, '/') < 2;
      for (const char* key : {"max_score", "score_aggregation", "require_pass"}) {
        if (takes_scores || !file[key]) continue;
        file[key].reject(is_scoring ? "it only in secret/ and the groups directly below it"
                                    : "it only where problem.yaml has 'type: scoring'");
      }
    }
    if (!is_scoring) return std::move(worths_);

    root.stops_at_failure = false;
    for (Group& top : root.members) {
      if (top.name == "secret") {
        score_group(top, {.score_rule = sum, .range = {0, 100}});
        root.range = top.range;
      } else {
        set_worth(top, {ValidatorsScore::ignored});
      }
    }
    return std::move(worths_);
  }

 private:
  /// A folder without a test_group.yaml is no group, so its members move up into the group above.
  void dissolve_plain_folders(Group& group) const {
    for (Group& member : std::exchange(group.members, {})) {
      dissolve_plain_folders(member);
      if (member.case_index || files_.contains(member.name)) {
        group.members.push_back(std::move(member));
      } else {
        std::ranges::move(member.members, std::back_inserter(group.members));
      }
    }
    std::ranges::stable_sort(group.members, {}, &Group::name);
  }

  void set_worth(const Group& group, const CaseWorth& worth) {
    if (group.case_index) worths_[*group.case_index] = worth;
    for (const Group& member : group.members) set_worth(member, worth);
  }

  /// `defaults` has the score rule and the range that hold where the group's file gives none.
  void score_group(Group& group, const Group& defaults) {
    const YamlField file =
        files_.contains(group.name) ? files_.at(group.name) : YamlField::read("");
    take_keys(file, group, defaults);
    const auto is_case = [](const Group& member) { return member.case_index.has_value(); };
    if (std::ranges::all_of(group.members, is_case)) return set_worth(group, worth_in(group));

    const auto subgroup = std::ranges::find_if_not(group.members, is_case);
    if (group.name != "secret" || std::ranges::any_of(group.members, is_case)) {
      throw UsageError("{}: only secret/ can hold groups, and then it can hold no case of its own",
                       files_.at(subgroup->name).place());
    }
    group.stops_at_failure = false;
    double attainable = 0;
    for (Group& member : group.members) {
      score_group(member, {.score_rule = all_or_nothing, .range = {.min = 0}});
      attainable += member.range.max;
      if (group.score_rule != sum || group.range.contains(attainable)) continue;
      files_.at(member.name)["max_score"].reject(
          fmt::format("the groups to add up to no more than secret's {:g}", group.range.max));
    }
  }

  void take_keys(const YamlField& file, Group& group, const Group& defaults) const {
    constexpr std::array kRules{all_or_nothing, sum, min};
    const YamlField rule = file["score_aggregation"];
    group.score_rule =
        rule ? kRules.at(rule.choice({"pass-fail", "sum", "min"})) : defaults.score_rule;
    group.stops_at_failure = group.score_rule != sum;

    const YamlField most = file["max_score"];
    group.range = {0, most && most.text() == "unbounded"
                          ? ScoreRange().max
                          : most.number_or(defaults.range.max, 0, 1e15)};
    if (group.score_rule == all_or_nothing && !std::isfinite(group.range.max))
      most.reject("a number, which a pass-fail group needs");

    for (const YamlField& other : file["require_pass"].items()) {
      const std::string& name = group.prerequisites.emplace_back(other.text());
      if (name != "sample" &&
          !(name.starts_with("secret/") && files_.contains(name) && name < group.name))
        other.reject("sample or an earlier group, such as secret/small");
    }
  }

  static CaseWorth worth_in(const Group& group) {
    if (group.score_rule == all_or_nothing) return {ValidatorsScore::refused};
    if (!std::isfinite(group.range.max)) return {ValidatorsScore::required, 0, 0, group.range};
    const double shares = group.score_rule == sum ? static_cast<double>(group.members.size()) : 1;
    const double most = group.range.max / shares;
    return {ValidatorsScore::allowed, most, 0, {0, most}};
  }

  const GroupFiles& files_;
  std::vector<CaseWorth> worths_;
};

}  // namespace

std::vector<CaseWorth> score_as_2025(Group& root, const ScoringSource& source) {
  return Scorer2025(source).score(root, source.metadata.is_scoring);
}

}  // namespace gridjudge
