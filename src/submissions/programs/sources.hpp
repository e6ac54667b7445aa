#pragma once

#include "core/files/path_parts.hpp"
#include "source/program_source.hpp"
#include "submissions/submission.hpp"

namespace gridjudge {

/// A file of a hand-in that could be part of a program.
struct Source {
  const SubmittedFile* origin;
  const Language* language;  ///< Null for a header.
  SourceFile file;
  bool is_converted = false;  ///< From a notebook, or from a name such as a.py.txt.
  bool is_aside = false;      ///< It lies where tests, examples and the files of tools do.

  /// Those of its language, or for a header the defaults.
  const Conventions& conventions() const;
  /// It runs from its top, and names the other files that it needs.
  bool is_script() const { return language != nullptr && language->entry == EntryRule::file; }
  /// The names by which it calls on other sources that may have a start of their own.
  NameSet used_names() const;
  /// Equal for copies that were saved on different systems.
  std::string bare_code() const;
};

/// The extensions, beyond C's and C++'s, of the headers of the languages that `files` are in.
Words unusual_headers(const std::vector<SubmittedFile>& files, const Languages& languages);

/// True for a build script of Gradle, which is no program even where Kotlin scripts are run.
inline bool is_gradle_script(std::string_view name) { return name.ends_with(".gradle.kts"); }

bool is_header_of(const Language& language, std::string_view name);

/// True for the name of a source, a header or a notebook.
bool may_hold_code(std::string_view name, const Languages& languages);

/// A hand-in's sources, each of which is read only when it is asked for.
class UnreadSources {
 public:
  /// Both must outlive this and the sources.
  UnreadSources(const std::vector<SubmittedFile>& files, const Languages& languages);

  /// Reads, as UTF-8, those that `wanted` picks by their names, and moves them to `sources`.
  void read(const std::function<bool(const Source&)>& wanted, std::vector<Source>& sources);

  /// Why a notebook or a .txt could not be read, if one could not. It may be only a report.
  const std::string& trouble() const { return trouble_; }

 private:
  void read_one(Source source, std::vector<Source>& sources);

  const Languages& languages_;
  std::vector<Source> unread_;
  std::string trouble_;
  std::size_t count_ = 0;
  std::size_t bytes_ = 0;
};

}  // namespace gridjudge
