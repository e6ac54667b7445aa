#pragma once

#include "grading/language.hpp"
#include "grading/submission.hpp"

namespace gridjudge {

inline constexpr std::size_t kSourceLimit = 4 * kMiB;  ///< For all of a submission's sources.
inline constexpr std::size_t kMostSourceFiles = 200;

struct SourceFile {
  std::string name;
  std::string code;  ///< UTF-8, without a byte order mark.
};

/// The files of one program, under names that its language's tools accept.
struct ProgramSource {
  const Language* language = nullptr;
  std::vector<SourceFile> files;  ///< The one at which the program starts comes first.
  Words compiled;                 ///< The names of those that are given to the compiler.
  std::string main_class;
};

/// Finds the one program in a submission. None, or several, is a SubmissionError.
ProgramSource find_program(const Submission& submission, const Languages& languages);

}  // namespace gridjudge
