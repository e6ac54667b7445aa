#pragma once

// Why a hand-in has no program, in words that name the way out.

#include "source/language.hpp"
#include "submissions/submission.hpp"

namespace gridjudge {

/// Throws a SubmissionError if a file seems to be the program, in a form that cannot be run.
void refuse_other_forms(const std::vector<SubmittedFile>& files, const Languages& languages);

[[noreturn]] void refuse_for_no_source(const std::vector<SubmittedFile>& files,
                                       const Languages& languages);

}  // namespace gridjudge
