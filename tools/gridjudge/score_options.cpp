#include "score_options.hpp"

#include <algorithm>

#include "core/text/characters.hpp"

namespace gridjudge::cli {

ScoreOptions score_options(const Arguments& arguments) {
  ScoreOptions scoring{.late_penalty = arguments.decimal("late-penalty", 0, 100).value_or(0)};
  scoring.points = arguments.decimal("points", 0, 1e6);
  if (arguments.has("scoring")) {
    scoring.rule = ScoreOptions::Rule(
        std::ranges::find(kScoreRuleNames, arguments.text("scoring")) - kScoreRuleNames.begin());
  }
  return scoring;
}

void require_format(const Arguments& arguments, std::initializer_list<std::string_view> options,
                    std::initializer_list<std::string_view> formats) {
  if (is_among(arguments.text("format"), formats)) return;
  for (const std::string_view option : options) {
    if (arguments.has(option))
      throw UsageError("--{} applies only to --format {}", option,
                       joined_by(Words(formats.begin(), formats.end()), ", "));
  }
}

}  // namespace gridjudge::cli
