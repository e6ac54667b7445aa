#pragma once

#include "report/report.hpp"

namespace gridjudge {

// These may reach a student, so they hold nothing that a validator meant for the judge.

/// After its first line, the reason for IE may quote a validator.
std::string_view public_message(const SubmissionResult& submission);
/// What went wrong with a submission, in one line of about `longest` characters at most. Empty if
/// nothing did.
std::string reason_of(const SubmissionResult& submission, std::size_t longest);
/// The same in a short line, with the name of the case.
std::string failure_summary(const SubmissionResult& submission);

/// With a capital and a full stop.
std::string as_sentence(std::string text);
/// The lines of a text as one: "3 ⏎ 4".
std::string with_return_signs(std::string_view text);

std::string same_program_sentence(const std::vector<std::string>& names);

/// Names the first flawed cases of a graded dataset, and says how they were graded.
std::vector<std::string> flaw_warnings(const DataFlaws& flaws);

/// "the stored answer is 5, but the solver gives 4", for a case that is valid.
std::string wrong_answer_sentence(const Failure& failure);
/// "-1 to 981, median 12, 517 distinct"
std::string spread_summary(const AnswerSpread& spread);

}  // namespace gridjudge
