#pragma once

#include "grading/results.hpp"

namespace gridjudge {

/// How two tokens that are not equal differ. An empty one stands for the end of its text.
Mismatch classify(std::string_view expected, std::string_view actual);

/// Splits both texts on space, and demands the same tokens.
Mismatch compare_tokens(std::string_view expected, std::string_view actual);

/// The same for a program's output. A file may have gained a byte order mark or a no-break space
/// in an editor, but a program that prints one would fail on the real judge.
Mismatch compare_program_output(std::string_view expected, std::string_view actual);

std::string_view trim(std::string_view text);

/// The start of an answer, as results keep it.
std::string answer_excerpt(std::string_view answer);

}  // namespace gridjudge
