#include "package/open/marking_maker.hpp"

#include <fmt/ranges.h>

#include "core/text/display.hpp"
#include "package/open/programs.hpp"
#include "package/yaml.hpp"
#include "problem/baekjoon_checker.hpp"

namespace gridjudge {
namespace {

DefaultValidator::Flags parse_flags(const CaseSettings& settings, bool last_wins) {
  const Words& words = settings.validator_arguments;
  const std::string& place = settings.validator_arguments_place;
  DefaultValidator::Flags flags;
  for (auto word = words.begin(); word != words.end(); ++word) {
    const bool is_absolute = *word == "float_tolerance" || *word == "float_absolute_tolerance";
    const bool is_relative = *word == "float_tolerance" || *word == "float_relative_tolerance";
    if (*word == "case_sensitive") {
      flags.case_sensitive = true;
    } else if (*word == "space_change_sensitive") {
      flags.space_change_sensitive = true;
    } else if (is_absolute || is_relative) {
      const std::string& flag = *word;
      const std::optional<double> tolerance =
          ++word == words.end() ? std::nullopt : parse_decimal(*word);
      if (!tolerance || *tolerance < 0)
        throw UsageError("{}: {} needs a number after it, such as 1e-6", place, flag);
      const bool is_again =
          (is_absolute && flags.absolute_tolerance) || (is_relative && flags.relative_tolerance);
      if (is_again && !last_wins) throw UsageError("{}: {} sets a tolerance again", place, flag);
      if (is_absolute) flags.absolute_tolerance = tolerance;
      if (is_relative) flags.relative_tolerance = tolerance;
    } else {
      refuse_feature(place,
                     fmt::format("the flag '{}' of the default validator", excerpt(*word, 40)));
    }
  }
  return flags;
}

Marking::Scoring scoring_of(const Package& package) {
  if (!package.metadata.is_scoring) return Marking::Scoring::none;
  if (!package.data.has_legacy_groups) return Marking::Scoring::always;
  return package.metadata.lower_is_better ? Marking::Scoring::lowest_when_accepted
                                          : Marking::Scoring::when_accepted;
}

}  // namespace

MarkingMaker::MarkingMaker(const Package* package, CheckerChoice choice, LazyBuilder& builder)
    : package_(package),
      metadata_(package != nullptr ? package->metadata : Metadata()),
      choice_(std::move(choice)) {
  fs::path program = choice_.program;
  if (!program.empty()) metadata_.protocol.is_testlib = false;  // The user's may be of any kind.
  if (program.empty() && package != nullptr) program = package->output_validator;
  if (program.empty()) return;
  if (choice_.float_tolerance || choice_.tokens_only) {
    throw UsageError("{} judges the outputs, so {} cannot apply; leave it out", program.string(),
                     choice_.tokens_only ? "--tokens-only" : "--float-tolerance");
  }
  validator_ = tool_at(program, metadata_, metadata_.validator_limits, builder.get());
}

bool MarkingMaker::compares_as_baekjoon() const {
  return metadata_.judges_as_baekjoon && !choice_.float_tolerance && !choice_.tokens_only;
}

DefaultValidator::Flags MarkingMaker::flags_for(const CaseSettings& settings) const {
  DefaultValidator::Flags flags = parse_flags(settings, metadata_.is_legacy());
  flags.takes_hexadecimal = package_ != nullptr && metadata_.is_legacy();
  flags.case_sensitive |= metadata_.judges_as_baekjoon;
  flags.space_change_sensitive &= !choice_.tokens_only;
  if (choice_.float_tolerance)
    flags.absolute_tolerance = flags.relative_tolerance = choice_.float_tolerance;
  return flags;
}

Marking MarkingMaker::marking_for(const std::vector<CaseSettings>& cases) const {
  Marking marking{.cases = {}};
  for (const CaseSettings& settings : cases) {
    CaseMarking& one = marking.cases.emplace_back(
        CaseMarking{.arguments = settings.arguments, .worth = settings.worth});
    if (validator_) {
      auto own =
          std::make_unique<Validator>(validator_, settings.validator_arguments, metadata_.protocol);
      one.validator = own.get();
      marking.own_checkers.push_back(std::move(own));
    } else if (compares_as_baekjoon()) {
      marking.own_checkers.push_back(std::make_unique<BaekjoonChecker>());
    } else {
      marking.own_checkers.push_back(std::make_unique<DefaultValidator>(flags_for(settings)));
    }
    one.checker = marking.own_checkers.back().get();
    one.checksum = hash_bytes(fmt::format(
        "{} {} {} {} {} {} {} {}", validator_ ? validator_->checksum() : 0,
        choice_.float_tolerance.value_or(-1), settings.validator_arguments, settings.arguments,
        metadata_.protocol.is_interactive, metadata_.protocol.most_passes,
        static_cast<int>(one.worth.validators_score), one.worth.range.max));
    if (package_ != nullptr && choice_.tokens_only) one.checksum = scramble(one.checksum);
    if (metadata_.judges_as_baekjoon) one.checksum += hash_bytes("testcase.ac");
    marking.checksum = scramble(marking.checksum + one.checksum);
  }
  return marking;
}

Marking MarkingMaker::marking_for(const Dataset& dataset) const {
  if (package_ != nullptr) {
    Marking marking = marking_for(package_->data.cases);
    if (!package_->data.groups.members.empty()) marking.groups = package_->data.groups;
    marking.scoring = scoring_of(*package_);
    marking.checksum += package_->data.checksum;
    return marking;
  }
  Marking marking{.cases = {{.checker = &dataset.checker()}}};
  // Outside a package, letter case counts.
  if (!describe().empty())
    marking =
        marking_for({{.validator_arguments = validator_ ? Words() : Words{"case_sensitive"}}});
  if (dataset.problem() == nullptr && !validator_ && !choice_.tokens_only) marking.mind_layout();
  return marking;
}

std::string MarkingMaker::describe() const {
  if (validator_) return validator_->name();
  if (choice_.float_tolerance) return fmt::format("a tolerance of {:g}", *choice_.float_tolerance);
  if (compares_as_baekjoon()) return "Baekjoon's comparison";
  return package_ != nullptr ? "the default validator" : "";
}

}  // namespace gridjudge
