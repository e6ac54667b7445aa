#include "submissions/programs/refusals.hpp"

#include <map>

#include "core/files/path_parts.hpp"
#include "core/text/characters.hpp"
#include "core/text/display.hpp"
#include "submissions/archives/archive.hpp"
#include "submissions/programs/sources.hpp"

namespace gridjudge {
namespace {

/// Empty if the extension is not a well-known language's.
std::string_view language_by_extension(const std::string& extension) {
  static const std::map<std::string_view, std::string_view> names = {
      {".adb", "Ada"},
      {".asm", "assembly"},
      {".clj", "Clojure"},
      {".cs", "C#"},
      {".dart", "Dart"},
      {".erl", "Erlang"},
      {".ex", "Elixir"},
      {".exs", "Elixir"},
      {".f90", "Fortran"},
      {".fs", "F#"},
      {".go", "Go"},
      {".groovy", "Groovy"},
      {".hs", "Haskell"},
      {".jl", "Julia"},
      {".kt", "Kotlin"},
      {".kts", "Kotlin script"},
      {".lisp", "Lisp"},
      {".lua", "Lua"},
      {".ml", "OCaml"},
      {".nim", "Nim"},
      {".pas", "Pascal"},
      {".php", "PHP"},
      {".pl", "Perl"},
      {".r", "R"},
      {".rb", "Ruby"},
      {".rkt", "Racket"},
      {".scala", "Scala"},
      {".scm", "Scheme"},
      {".swift", "Swift"},
      {".ts", "TypeScript"},
      {".vb", "Visual Basic"},
      {".zig", "Zig"},
      {".m", "MATLAB or Objective-C"}};
  const auto found = names.find(extension);
  return found == names.end() ? "" : found->second;
}

[[noreturn]] void refuse_language(const SubmittedFile& file, std::string_view language) {
  throw SubmissionError(
      "{} is written in {}, which is not among the languages that are run; add it with "
      "--languages FILE",
      file.name, language);
}

/// Empty if the name suggests nothing.
std::string_view advice_on(std::string_view name) {
  const std::string extension = extension_of(name);
  if (is_among(file_part(name), {"text.html", "link.html", "onlinetext.html"})) {
    return "a text entry or a link is not run, so hand in the file";
  }
  if (is_among(extension, {".class", ".exe", ".jar", ".o", ".pyc"})) {
    return "a compiled program is not run, so hand in its source";
  }
  if (extension == ".txt" || extension.empty()) {
    return "if the program is among these, give it its language's extension";
  }
  return "";
}

}  // namespace

void refuse_other_forms(const std::vector<SubmittedFile>& files, const Languages& languages) {
  for (const SubmittedFile& file : files) {
    if (file.is_skipped || languages.for_file(file.name) != nullptr) continue;
    if (is_archive(file.name)) file.require_usable();
    const std::string extension = extension_of(file.name);
    const std::string_view language = language_by_extension(extension);
    if (!language.empty() && !is_gradle_script(file.name)) refuse_language(file, language);
    if (is_among(extension, {".ace", ".alz", ".arj", ".dmg", ".egg", ".lzo", ".sitx"})) {
      throw SubmissionError("{} is a kind of archive ({}) that is not read; make it again as a zip",
                            file.name, extension.substr(1));
    }
  }
}

void refuse_for_no_source(const std::vector<SubmittedFile>& files, const Languages& languages) {
  refuse_other_forms(files, languages);
  Words names;
  Words skipped;
  std::string_view advice;
  for (const SubmittedFile& file : files) {
    (file.is_skipped ? skipped : names).push_back(file.name);
    if (file.is_skipped) continue;
    if (files.size() == 1 && file.defect == kNotARegularFile) file.require_usable();
    // Beside other files, these are a script for the build and a compiler's list of headers.
    const std::string extension = extension_of(file.name);
    if (files.size() == 1 && extension == ".sh") refuse_language(file, "shell");
    if (files.size() == 1 && extension == ".d") refuse_language(file, "D");
    if (advice.empty()) advice = advice_on(file.name);
  }
  throw SubmissionError("there is no program: found {}{}, expected a source file ({}); {}",
                        names.empty() ? "nothing" : list_some(names),
                        skipped.empty() ? "" : " and skipped " + list_some(skipped),
                        languages.extensions(),
                        advice.empty() ? "--languages FILE adds other languages" : advice);
}

}  // namespace gridjudge
