#pragma once

#include <array>

#include "core/system/child_process.hpp"
#include "problem/limits.hpp"

namespace gridjudge {

/// How to tell the source file at which a program starts.
enum class EntryRule : std::uint8_t { file, main_function, java_class };

/// Which well-known language a source is written in, whatever builds and runs it. Python and PyPy
/// are of one family. It decides how the text is read: its comments, its start and its imports.
enum class Family : std::uint8_t {
  unknown,
  c,
  cpp,
  csharp,
  go,
  java,
  javascript,
  kotlin,
  python,
  rust,
  swift,
};
inline constexpr std::array<std::string_view, 11> kFamilyNames = {
    "unknown",    "c",      "cpp",    "csharp", "go",   "java",
    "javascript", "kotlin", "python", "rust",   "swift"};
constexpr const auto& names_of(Family) { return kFamilyNames; }

/// The family of the built-in language that has the file's extension.
Family family_of(std::string_view file_name);

/// In commands and mounts, stands for the folder above a tool's bin.
inline constexpr std::string_view kInstallation = "{installation}";

/// One row of languages.json. docs/languages.md describes the fields.
struct Language {
  std::string name;
  Family family = Family::unknown;
  Words extensions;
  Words headers;
  EntryRule entry = EntryRule::file;
  Words build;
  Words dialects;
  Words run;
  Words locate;
  std::string package;
  std::string kattis_code;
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
  /// What a run on an input of that size costs, by a model that no clock enters. A runtime that is
  /// slow to start is slow to read, too.
  double seconds_of_run(std::size_t bytes) const {
    return start_seconds * (1 + static_cast<double>(bytes) / 1e5);
  }
  bool has_sanitizers() const;
  std::string install_advice() const;
  /// All that a verdict depends on, as text, to tell whether anything has changed.
  std::string describe() const;
};

class Languages {
 public:
  /// The built-in table, extended and overridden by the JSON file at `user_file` if one is given.
  /// Those `chosen` by name win over others with the same extensions.
  explicit Languages(const fs::path& user_file = {}, const Words& chosen = {});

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
  void choose(const std::string& name);

  std::vector<Language> all_;  ///< Of two with one extension, the later wins.
};

}  // namespace gridjudge
