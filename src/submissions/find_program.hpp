#pragma once

#include "source/program_source.hpp"
#include "submissions/submission.hpp"

namespace gridjudge {

inline constexpr std::size_t kSourceLimit = 4 * kMiB;  ///< For all of a program's files.
inline constexpr std::size_t kMostSourceFiles = 200;

/// Finds the one program in a submission. None, or several, is a SubmissionError.
ProgramSource find_program(const Submission& submission, const Languages& languages);

/// True if a program starts in one of the submission's sources. Tests, tools and helpers do not
/// count.
bool holds_a_start(const Submission& submission, const Languages& languages);

}  // namespace gridjudge
