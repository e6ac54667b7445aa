#include "package/rules.hpp"

#include <fmt/ranges.h>

#include "core/text/display.hpp"
#include "package/programs.hpp"
#include "package/yaml.hpp"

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

Rulebook::Scoring scoring_of(const Package& package) {
  if (!package.metadata.is_scoring) return Rulebook::Scoring::none;
  if (!package.data.has_legacy_groups) return Rulebook::Scoring::always;
  return package.metadata.lower_is_better ? Rulebook::Scoring::lowest_when_accepted
                                          : Rulebook::Scoring::when_accepted;
}

}  // namespace

RulebookMaker::RulebookMaker(const Package* package, CheckerChoice choice, LazyJudge& judge)
    : package_(package),
      metadata_(package != nullptr ? package->metadata : Metadata()),
      choice_(std::move(choice)) {
  fs::path program = choice_.program;
  if (program.empty() && package != nullptr) program = package->output_validator;
  if (program.empty()) return;
  if (choice_.float_tolerance || choice_.tokens_only) {
    throw UsageError("{} judges the outputs, so {} cannot apply; leave it out", program.string(),
                     choice_.tokens_only ? "--tokens-only" : "--float-tolerance");
  }
  validator_ = tool_at(program, metadata_, metadata_.validator_limits, judge.get());
  // An interactor reads the program's output from standard input under either convention.
  if (!metadata_.protocol.is_interactive) refuse_testlib_checker(*validator_);
}

DefaultValidator::Flags RulebookMaker::flags_for(const CaseSettings& settings) const {
  DefaultValidator::Flags flags = parse_flags(settings, metadata_.is_legacy());
  flags.takes_hexadecimal = package_ != nullptr && metadata_.is_legacy();
  flags.space_change_sensitive &= !choice_.tokens_only;
  if (choice_.float_tolerance)
    flags.absolute_tolerance = flags.relative_tolerance = choice_.float_tolerance;
  return flags;
}

Rulebook RulebookMaker::rulebook_for(const std::vector<CaseSettings>& cases) const {
  Rulebook book{.cases = {}};
  for (const CaseSettings& settings : cases) {
    CaseRules& rules = book.cases.emplace_back(
        CaseRules{.arguments = settings.arguments, .worth = settings.worth});
    if (validator_) {
      auto own =
          std::make_unique<Validator>(validator_, settings.validator_arguments, metadata_.protocol);
      rules.validator = own.get();
      book.own_checkers.push_back(std::move(own));
    } else {
      book.own_checkers.push_back(std::make_unique<DefaultValidator>(flags_for(settings)));
    }
    rules.checker = book.own_checkers.back().get();
    rules.checksum = hash_bytes(fmt::format(
        "{} {} {} {} {} {} {} {}", validator_ ? validator_->checksum() : 0,
        choice_.float_tolerance.value_or(-1), settings.validator_arguments, settings.arguments,
        metadata_.protocol.is_interactive, metadata_.protocol.most_passes,
        static_cast<int>(rules.worth.validators_score), rules.worth.range.max));
    if (package_ != nullptr && choice_.tokens_only) rules.checksum = scramble(rules.checksum);
    book.checksum = scramble(book.checksum + rules.checksum);
  }
  return book;
}

Rulebook RulebookMaker::rulebook_for(const Dataset& dataset) const {
  if (package_ != nullptr) {
    Rulebook book = rulebook_for(package_->data.cases);
    if (!package_->data.groups.members.empty()) book.groups = package_->data.groups;
    book.scoring = scoring_of(*package_);
    book.checksum += package_->data.checksum;
    return book;
  }
  Rulebook book{.cases = {{.checker = &dataset.checker()}}};
  // Outside a package, letter case counts.
  if (!describe().empty())
    book = rulebook_for({{.validator_arguments = validator_ ? Words() : Words{"case_sensitive"}}});
  if (dataset.problem() == nullptr && !validator_ && !choice_.tokens_only) book.mind_layout();
  return book;
}

std::string RulebookMaker::describe() const {
  if (validator_) return validator_->name();
  if (choice_.float_tolerance) return fmt::format("a tolerance of {:g}", *choice_.float_tolerance);
  return package_ != nullptr ? "the default validator" : "";
}

}  // namespace gridjudge
