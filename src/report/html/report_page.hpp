#pragma once

#include "report/feedback.hpp"
#include "report/report.hpp"

namespace gridjudge {

/// The HTML page for a report of any kind.
std::string report_page(const Report& report, const ScoreOptions& scoring = {});

/// The page for one student, which needs JavaScript only to play its replay.
std::string feedback_page(const Feedback& feedback);

}  // namespace gridjudge
