#pragma once

// Guesses at what a source is for, from words that it contains. Words in comments count too.

#include "source/language.hpp"

namespace gridjudge {

bool seems_to_read_input(const Conventions& language, std::string_view code);
/// True if it asserts, or drives another program.
bool seems_to_check(const Conventions& language, std::string_view code);
/// True if it makes up cases, draws charts, or greets as an IDE's new project does.
bool seems_to_be_a_sideline(std::string_view code);
bool seems_to_send_signals(std::string_view code);

/// True if Python code only defines things, so that running it does nothing.
bool only_defines(std::string_view code);

/// The name of a data file that `code` seems to open whatever the platform, or an empty string.
std::string hard_coded_file(std::string_view code);

/// A text that a program prints just before it reads.
struct Prompt {
  std::string text;
  std::string printer;  ///< Such as "input()" or "cout".
};

std::vector<Prompt> prompts_in(const Conventions& language, std::string_view code);

}  // namespace gridjudge
