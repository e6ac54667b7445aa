#include "submissions/programs/sources.hpp"

#include <set>
#include <span>

#include "core/text/characters.hpp"
#include "core/text/display.hpp"
#include "core/text/encoding.hpp"
#include "source/imports.hpp"
#include "source/java_outline.hpp"
#include "source/notebook.hpp"
#include "submissions/find_program.hpp"
#include "submissions/junk.hpp"

namespace gridjudge {
namespace {

// For all that is read in search of the program.
constexpr std::size_t kMostFilesSearched = 2000;
constexpr std::size_t kMostBytesSearched = 64 * kMiB;

bool is_notebook(std::string_view name) { return extension_of(name) == ".ipynb"; }

/// Notepad adds ".txt" unasked, and Windows hides it.
std::string without_txt(std::string_view name) {
  if (extension_of(name) != ".txt") return std::string(name);
  const std::string plain = without_copy_number(name);
  return plain.substr(0, plain.rfind('.'));
}

bool is_usual_header(std::string_view name) {
  return is_among(extension_of(name),
                  {".h", ".hh", ".hpp", ".hxx", ".inc", ".inl", ".ipp", ".tpp"});
}

/// Python reads a file in the encoding that its first two lines declare.
bool declares_legacy_encoding(std::string_view code) {
  for (int count = 0; count < 2; ++count) {
    const std::string_view line = take_line(code);
    const auto has = [&](std::string_view part) { return line.find(part) != line.npos; };
    if (line.starts_with('#') && (has("coding:") || has("coding="))) {
      return !has("utf") && !has("UTF");
    }
  }
  return false;
}

std::string as_utf8_source(std::string code, const LegacyEncoding& encoding) {
  constexpr std::string_view kMark = "\uFEFF";
  if (code.starts_with(kMark)) code.erase(0, kMark.size());
  return declares_legacy_encoding(code) ? code : encoding.to_utf8(std::move(code));
}

class SidePlaces {
 public:
  explicit SidePlaces(const std::vector<SubmittedFile>& files) {
    for (const SubmittedFile& file : files) {
      leftovers_.note(file.name);
      if (file_part(file.name) == "index.html") web_sites_.insert(folder_part(file.name));
    }
  }

  /// Only folders below `root` count. It holds all the sources, so its path sets none of them
  /// apart.
  bool holds(const Source& source, std::string_view root) const {
    const std::string_view name = source.origin->name;
    if (stem_part(name) == "tempCodeRunnerFile" ||
        std::ranges::count(source.conventions().tool_files, file_part(name)) > 0) {
      return true;
    }
    const bool may_serve_a_page = extension_of(name) == ".js";
    bool is_below_src = false;
    for (const std::string_view folder : folders_above(name)) {
      const std::string word = in_lower_case(folder_name(folder));
      const bool is_side =
          is_among(word, {"test", "tests", "__tests__", "examples", "benches", "bin", "obj",
                          "buildsrc"}) ||
          word.ends_with(".tests") || leftovers_.is_made_by_a_tool(folder) ||
          (!is_below_src && is_among(word, {"build", "dist", "out", "target"})) ||
          (may_serve_a_page && (web_sites_.contains(folder) || word.ends_with("_files")));
      if (is_side && folder.size() > root.size()) return true;
      is_below_src |= word == "src";
    }
    return false;
  }

 private:
  ToolFolders leftovers_;
  std::set<std::string_view> web_sites_;
};

/// Marks the sources that lie where a project keeps what is not its program.
void mark_side_places(std::vector<Source>& sources, const std::vector<SubmittedFile>& files) {
  if (sources.empty()) return;
  const SidePlaces places(files);
  std::string_view root = sources[0].origin->name;
  for (const Source& source : sources) root = common_folder(root, source.origin->name);
  for (Source& source : sources) source.is_aside = places.holds(source, root);
}

}  // namespace

const Conventions& Source::conventions() const {
  static const Conventions defaults;
  return language != nullptr ? *language : defaults;
}

NameSet Source::used_names() const {
  if (is_script()) return imported_names(*language, file.code);
  return conventions().project == Project::java ? outline_java(file.code).used_types : NameSet();
}

std::string Source::bare_code() const {
  std::string code(trim(file.code));
  std::erase(code, '\r');
  return code;
}

Words unusual_headers(const std::vector<SubmittedFile>& files, const Languages& languages) {
  std::set<const Language*> found;
  for (const SubmittedFile& file : files) found.insert(languages.for_file(file.name));
  found.erase(nullptr);
  Words headers;
  for (const Language* language : found) {
    for (const std::string& extension : language->headers) {
      if (!is_usual_header("a" + extension)) headers.push_back(extension);
    }
  }
  return headers;
}

bool is_header_of(const Language& language, std::string_view name) {
  const std::string extension = extension_of(name);
  return std::ranges::count(language.headers, extension) > 0 ||
         (!language.headers.empty() && is_usual_header(name));
}

bool may_hold_code(std::string_view name, const Languages& languages) {
  const std::string plain = without_txt(name);
  return languages.for_file(name) != nullptr || languages.for_file(plain) != nullptr ||
         is_notebook(plain) || is_usual_header(plain);
}

UnreadSources::UnreadSources(const std::vector<SubmittedFile>& files, const Languages& languages)
    : languages_(languages) {
  const Words headers = unusual_headers(files, languages);
  for (const SubmittedFile& file : files) {
    const Language* const language = languages.for_file(file.name);
    if (is_gradle_script(file.name) ||
        (language != nullptr &&
         std::ranges::count(language->project_files, file_part(file.name)) > 0))
      continue;
    const bool is_header = std::ranges::count(headers, extension_of(file.name)) > 0;
    if (file.is_skipped || (!is_header && !may_hold_code(file.name, languages))) continue;
    const std::string name = language != nullptr ? file.name : without_txt(file.name);
    unread_.push_back({.origin = &file,
                       .language = languages.for_file(is_notebook(name) ? "cells.py" : name),
                       .file = {.name = composed(name), .handed_in_as = file.name},
                       .is_converted = name != file.name || is_notebook(name)});
  }
  mark_side_places(unread_, files);
}

void UnreadSources::read(const std::function<bool(const Source&)>& wanted,
                         std::vector<Source>& sources) {
  const std::span picked(std::stable_partition(unread_.begin(), unread_.end(), std::not_fn(wanted)),
                         unread_.end());
  for (const Source& source : picked) {
    try {
      read_one(source, sources);
    } catch (const SubmissionError& error) {
      if (!source.is_converted) throw;
      trouble_ = error.what();
    }
    if (count_ > kMostFilesSearched || bytes_ > kMostBytesSearched) {
      throw SubmissionError(
          "there are more sources than the limit of {} files and {} MiB; hand in only the program",
          with_commas(kMostFilesSearched), kMostBytesSearched / kMiB);
    }
  }
  unread_.resize(unread_.size() - picked.size());
}

void UnreadSources::read_one(Source source, std::vector<Source>& sources) {
  const bool has_cells = is_notebook(source.file.name);
  // A notebook's pictures are no part of the program.
  std::string code = source.origin->read(has_cells ? kMostBytesSearched : kSourceLimit);
  bytes_ += code.size();
  ++count_;
  code = decode_text(std::move(code));
  source.file.has_guessed_encoding =
      source.origin->encoding.is_default() && to_valid_utf8(code) != code;
  code = as_utf8_source(std::move(code), source.origin->encoding);
  if (!has_cells) {
    source.file.code = std::move(code);
    sources.push_back(std::move(source));
    return;
  }
  for (SourceFile& file : files_in_notebook(source.file.name, code)) {
    source.language = languages_.for_file(file.name);
    if (source.language == nullptr && !may_hold_code(file.name, languages_)) {
      trouble_ = fmt::format("{} is a notebook of {} code; add its language with --languages FILE",
                             source.origin->name, extension_of(file.name));
      continue;
    }
    source.file = std::move(file);
    sources.push_back(source);
    ++count_;
  }
}

}  // namespace gridjudge
