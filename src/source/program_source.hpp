#pragma once

#include "source/language.hpp"

namespace gridjudge {

struct SourceFile {
  std::string name;
  std::string code;                   ///< UTF-8, without a byte order mark.
  std::string handed_in_as;           ///< The name that its author knows, where `name` is another.
  bool has_guessed_encoding = false;  ///< It was not UTF-8, and nobody said what it was.

  const std::string& shown_name() const { return handed_in_as.empty() ? name : handed_in_as; }
};

/// The files of one program, under names that its language's tools accept.
struct ProgramSource {
  const Language* language = nullptr;
  std::vector<SourceFile> files;  ///< The one at which the program starts comes first.
  Words compiled;                 ///< The names of those that are given to the compiler.
  std::string main_class;
  Words left_out;       ///< The files and folders of the hand-in that are no part of the program.
  Words debug_options;  ///< For a build that gives no verdict: more words for the compiler.
  Words options;        ///< More words for the compiler.
  Words dialects;       ///< If there are any, they are tried in place of those of the language.
  /// Some of `files` are no code, so each run must find them in its working folder.
  bool has_data_files = false;
};

}  // namespace gridjudge
