#pragma once

// This module reads the text of programs: where one starts, what it imports, whether two are the
// same, and which small edits it allows. All that we know of a language is its row in
// languages.json. Start with Language below, whose members are named after the keys of a row. Code
// never asks for a language's name: where it needs an algorithm, a key of the row chooses it.

#include <optional>

#include "core/system/child_process.hpp"
#include "problem/limits.hpp"
#include "source/lexemes.hpp"

namespace gridjudge {

/// How to tell the source file at which a program starts.
enum class EntryRule : std::uint8_t { file, main_function, java_class };

/// What the end and the indent of a line mean.
enum class LineRule : std::uint8_t {
  unknown,     ///< They could mean anything, so all of the text counts in a fingerprint.
  free,        ///< An end closes only a directive, such as #define.
  statements,  ///< An end may close a statement.
  spaced,      ///< An end may close a statement, and spaces decide how an operator binds.
  blocks,      ///< An end closes a statement, and the indent makes blocks.
};

/// Chooses the algorithm that tells whether the code outside all functions does anything.
enum class TopLevel : std::uint8_t { none, csharp, python, swift };

/// Chooses the algorithm that names and arranges a program's files as its tools demand.
enum class Project : std::uint8_t { plain, go, java, node, python };

/// Chooses the parser for mutants and --fix. C++ counts as C.
enum class Dialect : std::uint8_t { c, java, python };

/// What holds for a language's sources whichever tools build and run them. A new row takes these
/// from the language that already has its extension, if there is one.
struct Conventions : CodeStyle {
  LineRule lines = LineRule::unknown;
  TopLevel top_level = TopLevel::none;
  Project project = Project::plain;
  std::string set_literal;  ///< The word that `{1, 2}` counts as among the signs of hash order.

  // For finding the program in a hand-in or a package.
  Words entry_signs;  ///< Bits of code that declare a main function.
  Words input_signs;  ///< In lower case. They count anywhere, and `input_words` as whole words.
  Words input_words;
  Words output_signs;  ///< If there are any, a source that shows none of them prints nothing.
  Words import_signs;  ///< Starts of lines that import, other than `import` and `require`.
  Words test_signs;
  Words test_endings;         ///< A file whose name ends so is always a test.
  Words tool_files;           ///< Names of sources that a tool runs, such as setup.py.
  Words project_files;        ///< Names of files that only look like sources, and break a build.
  std::string folder_start;   ///< A folder with this file starts there, whatever else it holds.
  std::string default_start;  ///< A package's program starts here if it has no one clear start.

  // For reading the trace of a crash.
  Words crash_signs{"Error", "Exception"};  ///< The last line with one of them gives the cause.
  Words weak_crash_signs;                   ///< These are tried if no line has one of those.
  Words cause_after_frames;  ///< Starts of a trace's frames, if the cause follows the last frame.
  Words cause_on_next_line;  ///< Starts of lines whose final colon leads to the cause below.
  Words cause_prefixes;      ///< They are cut from the cause in turn, with all that precedes them.
  Words line_marks{":"};     ///< What stands between a file's name and a line's number.
  Words library_paths{"/lib/", "/include/"};  ///< A file below one of these is not the author's.
};

/// In commands and mounts, stands for the folder above a tool's bin.
inline constexpr std::string_view kInstallation = "{installation}";

/// One row of languages.json.
struct Language : Conventions {
  std::string name;
  std::string family;  ///< Shared by the rows that run one language, such as Python and PyPy.
  std::optional<Dialect> edits;
  Words refused_shebang;  ///< A word of a #! line that asks for another version, and its name.
  std::string exit_code_hint;
  Words extensions;
  Words headers;
  EntryRule entry = EntryRule::file;
  Words build;
  Words dialects;
  Words run;
  Words locate;
  std::string package;
  std::string kattis_code;
  Words kattis_endings;  ///< In a package, a name that ends exactly so means this language.
  std::string library;
  std::string probe;
  std::string probe_output;
  Words mounts;
  double time_factor = 1;
  double extra_seconds = 0;
  double memory_factor = 1;
  double extra_mb = 0;
  double build_time_factor = 1;
  double start_seconds = 0;
  Words out_of_memory;
  Words hash_order_signs;
  Words address_order_signs;
  Words hash_seed_options;
  std::string warm_runner;
  std::string warm_compiler;
  Words warm_options;
  std::string precompiled_header;
  Words debug_build;
  Words debug_build_if_known;
  Words debug_run;

  Limits with_allowance(const Limits& base) const;
  /// Estimates the time of a run on an input of that size. It uses no clock, so that a budget buys
  /// the same runs on every machine. A runtime that is slow to start is taken to read slowly too.
  double seconds_of_run(std::size_t bytes) const {
    return start_seconds * (1 + static_cast<double>(bytes) / 1e5);
  }
  bool has_sanitizers() const;
  std::string install_advice() const;
  /// All that a verdict depends on, as text, to tell whether anything has changed.
  std::string describe() const;
};

class JsonField;

class Languages {
 public:
  /// The built-in table, extended and overridden by the JSON file at `user_file` if one is given.
  /// Those `chosen` by name win over others with the same extensions.
  explicit Languages(const fs::path& user_file = {}, const Words& chosen = {});

  /// Of two languages with one extension, the later wins.
  const std::vector<Language>& all() const { return all_; }
  /// Null if no language has the file's extension.
  const Language* for_file(std::string_view name) const;
  /// Null if no language has that name.
  const Language* named(std::string_view name) const;
  /// The language that is `plain` with a library, such as C with GMP; or null.
  const Language* with_library(const Language& plain) const;
  /// Such as ".c, .cpp".
  std::string extensions() const;
  std::uint64_t checksum() const;

 private:
  void read_table(const JsonField& table, const Conventions& unknown);
  Language new_language(const std::string& name, const JsonField& row,
                        const Conventions& unknown) const;
  void join_family(const JsonField& family, Language& language) const;
  void choose(const std::string& name);

  std::vector<Language> all_;
};

}  // namespace gridjudge
