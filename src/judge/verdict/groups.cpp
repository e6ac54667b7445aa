#include "judge/verdict/groups.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/error.hpp"

namespace gridjudge {
namespace {

struct Subtotal {
  Verdict verdict = Verdict::not_run;
  double score = 0;
  std::optional<std::size_t> deciding_case;
  std::uint64_t passed = 0;
  std::uint64_t total = 0;
};

/// The place of a verdict in the order from the worst to the best.
std::ptrdiff_t rank_of(const Subtotal& part) {
  using enum Verdict;
  constexpr std::array kWorstFirst{re, mle, tle, ole, wa, not_run, ac};
  return std::ranges::find(kWorstFirst, part.verdict) - kWorstFirst.begin();
}

bool is_accepted(const Subtotal& part) { return part.verdict == Verdict::ac; }

/// The member whose verdict the group takes, or null if the group is accepted.
const Subtotal* deciding_member(const Group& group, std::span<const Subtotal> members) {
  if (group.verdict_rule == Group::VerdictRule::always_accept) return nullptr;
  if (group.one_success_suffices && std::ranges::any_of(members, is_accepted)) return nullptr;
  const auto failed = std::ranges::find_if_not(members, is_accepted);
  if (failed == members.end()) return nullptr;
  if (group.verdict_rule == Group::VerdictRule::first_error) return &*failed;
  return &*std::ranges::min_element(members, {}, rank_of);
}

double score_of(const Group& group, std::span<const Subtotal> members) {
  const double sum = std::transform_reduce(members.begin(), members.end(), 0.0, std::plus(),
                                           [](const Subtotal& part) { return part.score; });
  switch (group.score_rule) {
    case Group::ScoreRule::sum:
      return sum;
    case Group::ScoreRule::avg:
      return sum / static_cast<double>(members.size());
    case Group::ScoreRule::min:
      return std::ranges::min(members, {}, &Subtotal::score).score;
    case Group::ScoreRule::max:
      return std::ranges::max(members, {}, &Subtotal::score).score;
    case Group::ScoreRule::all_or_nothing:
      break;
  }
  return std::ranges::all_of(members, is_accepted) ? group.range.max : 0;
}

struct Adder {
  std::span<const Verdict> verdicts;
  std::span<const double> scores;
  std::vector<GroupResult> groups;

  /// A group that is not `reached` lies after a failure that ended the judging.
  Subtotal add(const Group& group, bool reached) {
    if (const auto index = group.case_index)
      return {verdicts[*index], scores[*index], index, verdicts[*index] == Verdict::ac ? 1U : 0U,
              1};

    const bool may_score = std::ranges::all_of(group.prerequisites, [&](const std::string& name) {
      const auto earlier = std::ranges::find(groups, name, &GroupResult::name);
      return earlier == groups.end() || earlier->verdict == Verdict::ac;
    });
    reached &= may_score;
    const std::size_t place = groups.size();
    groups.emplace_back();

    Subtotal whole;
    std::vector<Subtotal> counted;
    for (const Group& member : group.members) {
      const Subtotal part = add(member, reached);
      whole.passed += part.passed;
      whole.total += part.total;
      if (reached) counted.push_back(part);
      reached &= is_accepted(part) || !group.stops_at_failure;
    }
    if (!counted.empty()) {
      const auto members = std::span(counted).last(group.only_last_counts ? 1 : counted.size());
      const Subtotal* const deciding = deciding_member(group, members);
      whole.verdict = deciding != nullptr ? deciding->verdict : Verdict::ac;
      if (deciding != nullptr) whole.deciding_case = deciding->deciding_case;
      whole.score = score_of(group, members);
    }
    groups[place] = {group.name, whole.verdict, whole.passed, whole.total, tidy(whole.score)};
    if (std::isfinite(group.range.max)) groups[place].max_score = group.range.max;
    return whole;
  }

  /// Rounds away the error of adding up shares, so that seven sevenths of 100 are 100.
  static double tidy(double score) {
    return std::abs(score) < 1e6 ? std::round(score * 1e9) / 1e9 : score;
  }
};

void append_cases(const Group& group, std::vector<std::size_t>& cases) {
  if (group.case_index) cases.push_back(*group.case_index);
  for (const Group& member : group.members) append_cases(member, cases);
}

/// Adds to `settled` the cases that no longer count once the case at `index` has failed. Returns
/// whether the group must fail with that case, or nothing if the case is not in the group.
std::optional<bool> settle(const Group& group, std::size_t index,
                           std::vector<std::size_t>& settled) {
  if (group.case_index == index) return true;
  for (auto member = group.members.begin(); member != group.members.end(); ++member) {
    const std::optional<bool> fails = settle(*member, index, settled);
    if (!fails) continue;
    if (!*fails || !group.stops_at_failure) return false;
    while (++member != group.members.end()) append_cases(*member, settled);
    return group.verdict_rule != Group::VerdictRule::always_accept && !group.one_success_suffices;
  }
  return std::nullopt;
}

}  // namespace

std::optional<double> CaseWorth::score_from(const Opinion& opinion) const {
  if (validators_score == ValidatorsScore::ignored || !opinion.is_final) return std::nullopt;
  const auto require = [](bool holds, std::string_view fault) {
    if (!holds) throw MachineError("the output validator {}", fault);
  };
  const bool accepted = opinion.mismatch == Mismatch::none;
  if (!opinion.score && !opinion.score_multiplier) {
    require(!accepted || validators_score != ValidatorsScore::required,
            "wrote no score.txt, which a group without a max_score needs");
    return std::nullopt;
  }
  require(validators_score != ValidatorsScore::refused,
          "gave a score where the package takes none");
  require(accepted, "gave a score to an output that it rejected");
  require(!opinion.score || !opinion.score_multiplier,
          "wrote both score.txt and score_multiplier.txt");
  require(opinion.score || std::isfinite(range.max),
          "wrote score_multiplier.txt, but there is no max_score to multiply");
  const double score = opinion.score ? *opinion.score : *opinion.score_multiplier * range.max;
  require(range.contains(score),
          fmt::format("gave the score {:g}, expected {:g} to {:g}", score, range.min, range.max));
  return score;
}

std::vector<std::size_t> Group::settled_by(std::size_t index) const {
  std::vector<std::size_t> settled;
  settle(*this, index, settled);
  return settled;
}

Standing add_up(const Group& root, std::span<const Verdict> verdicts,
                std::span<const double> scores) {
  Adder adder{verdicts, scores};
  const Subtotal whole = adder.add(root, true);
  adder.groups.erase(adder.groups.begin());
  return {whole.verdict, Adder::tidy(whole.score), whole.deciding_case, std::move(adder.groups)};
}

}  // namespace gridjudge
