#pragma once

// The pieces that the pages of a student and of the staff share.

#include "judge/verdict/results.hpp"
#include "report/account/passage.hpp"
#include "report/html/markup.hpp"

namespace gridjudge {

/// A counterexample beside the theatre of its replay.
Markup example_markup(const Passages& example, const Markup& theatre);

/// A table of the groups of a scoring problem. A student's copy has no verdicts.
Markup groups_table(const std::vector<GroupResult>& groups, bool shows_verdicts);

/// "7.5 of 10"
std::string score_text(double score, std::optional<double> most);

Markup badge(Verdict verdict, std::string_view text);

/// Nothing if there is no content.
Markup card(std::string_view title, const Markup& content);

}  // namespace gridjudge
