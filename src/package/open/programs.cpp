#include "package/open/programs.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "core/text/characters.hpp"
#include "dataset/case_files.hpp"
#include "package/package_files.hpp"

namespace gridjudge {
namespace {

/// The version that the program's #! line asks for, if it is one that we do not run. The package
/// format tells Python 2 from Python 3 by that line alone.
std::string refused_version(const ProgramSource& source) {
  std::string_view code = source.files.at(0).code;
  const std::string_view line = take_line(code);
  const Words& refused = source.language->refused_shebang;
  for (std::size_t at = 0; at < refused.size(); at += 2) {
    if (line.starts_with("#!") && contains_any(line, {refused[at]})) return refused[at + 1];
  }
  return "";
}

/// True if `codes` name the language, with or without a library: "cppgmp" allows plain C++ too.
bool is_allowed(const Language& language, const Words& codes, const Languages& languages) {
  const auto is_listed = [&](const Language* each) {
    return each != nullptr && std::ranges::count(codes, each->kattis_code) > 0;
  };
  return is_listed(&language) || is_listed(languages.with_library(language));
}

/// The program's language by the package format's table, in which .C is C++. A program that uses
/// GMP or NumPy gets the language with that library if `codes` name it.
const Language& language_in_package(const ProgramSource& source, const Words& codes,
                                    const Languages& languages) {
  const Language* plain = source.language;
  for (const Language& language : languages.all()) {
    if (ends_with_any(source.files.at(0).shown_name(), language.kattis_endings)) plain = &language;
  }
  const Language* const richer = languages.with_library(*plain);
  if (richer == nullptr || std::ranges::count(codes, richer->kattis_code) == 0) return *plain;
  // A program that does not use the library can be judged on a machine that lacks it.
  const auto uses_library = [&](const SourceFile& file) {
    return contains_any(file.code, {richer->library});
  };
  return std::ranges::any_of(source.files, uses_library) ? *richer : *plain;
}

/// The language of a validator that brings its own `build` and `run` scripts. They are started
/// through `sh`, so that one without a #! line works too.
const Language& build_and_run_scripts() {
  static const Language language{
      .name = "scripts",
      .build = {"sh", "-ec",
                "for s in build run; do [ ! -e $s ] || chmod +x $s; done; "
                "[ ! -e build ] || ./build; ls run >/dev/null"},
      .run = {"sh", "-c", R"(exec "$0" "$@")", "{folder}/run"},
      .package = "dash"};
  return language;
}

/// Adds what the program does not have yet. A package's programs may read any file of their own.
void add_files_below(const fs::path& folder, const fs::path& prefix, ProgramSource& source) {
  for (const fs::path& path : package_entries(folder)) {
    const std::string name = name_before_storing(prefix / path.filename());
    const auto is_it = [&](const SourceFile& file) {
      return file.name == name || file.handed_in_as == name;
    };
    if (fs::is_directory(path)) {
      add_files_below(path, name, source);
    } else if (std::ranges::none_of(source.files, is_it)) {
      source.files.push_back({name, read_file(path, 4 * kSourceLimit)});
    }
    if (source.files.size() > kMostSourceFiles)
      throw SubmissionError("it has more than {} files", kMostSourceFiles);
  }
}

/// A package may link to files, as BAPCtools does to its header. A hand-in may not.
Submission with_links_followed(Submission submission) {
  if (!submission.is_folder) return submission;
  submission.entries = submission.contents([](std::string_view) { return true; });
  std::erase_if(submission.entries, [](const SubmittedFile& file) { return file.is_skipped; });
  for (SubmittedFile& file : submission.entries) {
    if (file.defect == kNotARegularFile && fs::is_regular_file(file.path)) file.defect.clear();
  }
  return submission;
}

/// `start` is a file, or for Java a class.
ProgramSource source_starting_at(const fs::path& folder, const std::string& start,
                                 const Languages& languages) {
  ProgramSource source{.main_class = start};
  add_files_below(folder, "", source);
  const std::string class_name = start.substr(start.rfind('.') + 1);
  const auto first = std::ranges::find_if(source.files, [&](const SourceFile& file) {
    const Language* const language = languages.for_file(file.name);
    return file.name == start || (language != nullptr && language->project == Project::java &&
                                  stem_part(file.name) == class_name);
  });
  if (first == source.files.end() || languages.for_file(first->name) == nullptr)
    throw SubmissionError("found no source file for the entrypoint {}", start);
  std::iter_swap(source.files.begin(), first);
  source.language = languages.for_file(source.files[0].name);
  for (const SourceFile& file : source.files) {
    if (languages.for_file(file.name) == source.language) source.compiled.push_back(file.name);
  }
  return source;
}

/// Where several files of a folder could be the start, the format names the one that is.
ProgramSource program_in(const fs::path& path, const Languages& languages) {
  const auto has_start = [&](const std::string& name, const Language& language) {
    return languages.for_file(name) == &language && fs::exists(path / name);
  };
  for (const Language& language : languages.all()) {
    if (has_start(language.folder_start, language))
      return source_starting_at(path, language.folder_start, languages);
  }
  try {
    return find_program(with_links_followed(submission_at(path)), languages);
  } catch (const SubmissionError&) {
    for (const Language& language : languages.all()) {
      const std::string& file = language.default_start;
      if (!has_start(file, language)) continue;
      const bool is_class = language.project == Project::java;
      return source_starting_at(path, is_class ? std::string(stem_part(file)) : file, languages);
    }
    throw;
  }
}

ProgramSource source_at(const fs::path& path, const Languages& languages) {
  const fs::path real = fs::canonical(path);
  ProgramSource source = program_in(real, languages);
  source.language = &language_in_package(source, {}, languages);
  add_files_below(real, "", source);
  if (fs::is_directory(real)) return source;
  // Such as testlib.h, which several programs of a folder share.
  for (const fs::path& beside : visible_entries(fs::absolute(path).parent_path())) {
    const std::string name = beside.filename();
    if (std::ranges::count(source.language->headers, extension_of(name)) == 0 ||
        std::ranges::count(source.files, name, &SourceFile::name) > 0)
      continue;
    refuse_special_file(beside);
    source.files.push_back({name, read_file(beside, kSourceLimit)});
  }
  return source;
}

bool has_known_source(const fs::path& path, const Languages& languages) {
  if (!fs::is_directory(path)) return languages.for_file(path.native()) != nullptr;
  return std::ranges::any_of(package_entries(path), [&](const fs::path& part) {
    return has_known_source(part, languages);
  });
}

bool is_data_file(const SourceFile& file, const Language& language) {
  const std::string extension = extension_of(file.name);
  return std::ranges::count(joined(language.extensions, language.headers), extension) == 0 &&
         file.name != "run" && !in_lower_case(file.name).starts_with("readme");
}

ProgramSource ready_to_build(ProgramSource source, const Metadata& metadata) {
  for (SourceFile& file : source.files) {
    metadata.fill_in_constants(file.code);
    source.has_data_files |= is_data_file(file, *source.language);
  }
  return source;
}

}  // namespace

bool lies_beside_programs(const fs::path& path) {
  return is_among(extension_of(path.native()), {".h", ".hpp", ".md", ".txt"});
}

std::vector<GeneratorCall> generators_of(const Package& package, const Languages& languages) {
  package_entries(package.folder / "generators");  // Throws if reading one might never end.
  std::vector<GeneratorCall> calls = package.generators;
  std::erase_if(calls,
                [&](const auto& call) { return !has_known_source(call.program, languages); });
  return calls;
}

ProgramSource tool_source_at(const fs::path& path, const Metadata& metadata,
                             const Languages& languages) try {
  if (!fs::exists(path)) throw_file_error("open", path, ENOENT);
  refuse_special_file(path);
  ProgramSource source{.language = &build_and_run_scripts()};
  if (fs::is_regular_file(path / "build") || fs::is_regular_file(path / "run")) {
    add_files_below(path, "", source);
  } else {
    source = source_at(path, languages);
    require_allowed(source, {}, languages);
  }
  return ready_to_build(std::move(source), metadata);
} catch (const SubmissionError& error) {
  throw UsageError("{}: this validator cannot be run: {}", path.string(), error.what());
}

std::shared_ptr<Tool> tool_at(const fs::path& path, const Metadata& metadata, const Limits& limits,
                              Builder& builder) {
  return std::make_shared<Tool>(builder, path, tool_source_at(path, metadata, builder.languages()),
                                limits);
}

std::string why_not_runnable(const Example& example, const Languages& languages) try {
  if (!has_known_source(example.path, languages))
    return "gridjudge does not know the language; --languages can add one";
  const ProgramSource source = source_of(example, {}, languages);
  if (const std::string version = refused_version(source); !version.empty())
    return "gridjudge does not run " + version;
  if (example.language.empty() || is_allowed(*source.language, {example.language}, languages))
    return "";
  return fmt::format("submissions.yaml asks for the language {}", example.language);
} catch (const SubmissionError&) {
  return "";  // Grading it will say what is wrong.
}

ProgramSource source_of(const Example& example, const Metadata& metadata,
                        const Languages& languages) {
  const bool names_start = !example.entry_point.empty() && fs::is_directory(example.path);
  ProgramSource source = names_start
                             ? source_starting_at(example.path, example.entry_point, languages)
                             : source_at(example.path, languages);
  const Words codes = example.language.empty() ? metadata.languages : Words{example.language};
  source.language = &language_in_package(source, codes, languages);
  return ready_to_build(std::move(source), metadata);
}

void admit(ProgramSource& source, const Metadata& metadata, const Languages& languages) {
  source.language = &language_in_package(source, metadata.languages, languages);
  require_allowed(source, metadata, languages);
}

void require_allowed(const ProgramSource& source, const Metadata& metadata,
                     const Languages& languages) {
  if (const std::string version = refused_version(source); !version.empty())
    throw SubmissionError("its first line asks for {}, which gridjudge does not run", version);
  const Words& allowed = metadata.languages;
  if (!allowed.empty() && !is_allowed(*source.language, allowed, languages)) {
    throw SubmissionError("this is {}, but the problem allows only {}",
                          source.language->kattis_code, fmt::join(allowed, ", "));
  }
  std::uint64_t bytes = 0;
  for (const SourceFile& file : source.files) bytes += file.code.size();
  if (metadata.code_kib && bytes > *metadata.code_kib * kKiB) {
    throw SubmissionError("the source has {} bytes, but the problem allows only {} KiB", bytes,
                          *metadata.code_kib);
  }
}

}  // namespace gridjudge
