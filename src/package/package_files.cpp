#include "package/package_files.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "core/text/characters.hpp"
#include "package/examples.hpp"
#include "package/yaml.hpp"

namespace gridjudge {
namespace {

constexpr std::size_t kMostCarriedBytes = 128 * kMiB;
constexpr const char* kListOfLeftBehind = "gridjudge-left-behind.txt";
constexpr const char* kCarriedExtension = ".carried";

bool is_named_as_case(const fs::path& name) {
  return is_among(name.extension().native(), {".in", ".ans", ".out"});
}

/// Cases that were written by hand may be large, and no program of the package needs them.
bool is_manual_case(const fs::path& name) {
  return *name.begin() == "generators" && is_named_as_case(name);
}

/// True for what the format, BAPCtools or DOMjudge has at the top of a package or of its data/, and
/// for the notes that say what a package is and who may use it.
bool belongs_to_package(const fs::path& name) {
  const std::string file = in_lower_case(name.native());
  const std::string_view stem = std::string_view(file).substr(0, file.find('.'));
  return is_among(stem, {"problem", "readme", "license", "licence", "copying", "notice"}) ||
         is_among(name.native(), {"domjudge-problem.ini",
                                  kOriginFile,
                                  "statement",
                                  "problem_statement",
                                  "attachments",
                                  "solution",
                                  "problem_slide",
                                  "generators",
                                  "submissions",
                                  "input_validators",
                                  "input_format_validators",
                                  "answer_validators",
                                  "output_validator",
                                  "output_validators",
                                  "input_visualizer",
                                  "output_visualizer",
                                  "data/testdata.yaml",
                                  "data/test_group.yaml",
                                  "data/sample",
                                  "data/invalid_input",
                                  "data/invalid_answer",
                                  "data/invalid_output",
                                  "data/valid_output"});
}

/// The entries at the top of the package and of its data/, less the secret cases and our own files.
std::vector<fs::path> parts_of_package(const fs::path& package) {
  std::vector<fs::path> parts;
  for (const fs::path folder : {"", "data"}) {
    for (const fs::path& entry : visible_entries(package / folder))
      parts.push_back(folder / entry.filename());
  }
  std::erase_if(parts, [](const fs::path& name) {
    return is_among(name.native(), {"data", "data/secret", "manifest.json", "gridjudge-export.txt",
                                    "native-parts.txt", kListOfLeftBehind});
  });
  return parts;
}

}  // namespace

std::string name_before_storing(const fs::path& name) {
  const bool was_renamed = name.extension() == kCarriedExtension && is_named_as_case(name.stem());
  return was_renamed ? name.parent_path() / name.stem() : name;
}

std::vector<fs::path> package_files_below(const fs::path& package, const fs::path& name) {
  if (fs::is_regular_file(package / name)) return {name};
  std::vector<fs::path> files;
  for (const fs::path& entry : package_entries(package / name)) {
    std::ranges::move(package_files_below(package, name / entry.filename()),
                      std::back_inserter(files));
  }
  return files;
}

FileTexts files_beside_data(const fs::path& package) {
  FileTexts files;
  std::size_t room = kMostCarriedBytes;
  for (const char* part :
       {"problem.yaml", kOriginFile, "domjudge-problem.ini", ".timelimit", "input_validators",
        "input_format_validators", "output_validator", "output_validators", "generators",
        "submissions", "statement", "problem_statement", "data/testdata.yaml",
        "data/test_group.yaml", "data/secret/testdata.yaml", "data/secret/test_group.yaml"}) {
    for (const fs::path& path : package_files_below(package, part)) {
      if (const std::string name = name_before_storing(path); !is_manual_case(name))
        room -= files.emplace(name, read_file(package / path, room)).first->second.size();
    }
  }
  return files;
}

PackageCopy copy_of_package(const fs::path& package) {
  PackageCopy copy{files_beside_data(package)};
  if (fs::exists(package / kListOfLeftBehind)) {
    const std::string list = read_settings_file(package / kListOfLeftBehind);
    for (std::string_view rest = list; !rest.empty();)
      copy.left_behind.emplace_back(take_line(rest));
  }
  std::size_t room = kMostCarriedBytes;
  for (const fs::path& part : parts_of_package(package)) {
    if (!belongs_to_package(part)) {
      const bool is_empty =
          fs::is_directory(package / part) && visible_entries(package / part).empty();
      if (!is_empty) copy.left_behind.push_back(part);
      continue;
    }
    for (const fs::path& path : package_files_below(package, part)) {
      const std::string name = name_before_storing(path);
      if (copy.files.contains(name)) continue;
      // A link must not turn a private file of this machine into a public attachment.
      const bool lies_outside = !is_within(fs::canonical(package / path), fs::canonical(package));
      if (lies_outside || fs::file_size(package / path) > room) {
        copy.left_behind.push_back(name);
      } else {
        room -= copy.files.emplace(name, read_file(package / path, room)).first->second.size();
      }
    }
  }
  // The format ignores names that start with a dot or a dash, but an author may not know it.
  std::error_code ignored;
  for (const fs::directory_entry& entry :
       fs::recursive_directory_iterator(package / "attachments", ignored)) {
    const std::string name = name_before_storing(entry.path().lexically_relative(package));
    if (entry.is_regular_file() && entry.file_size() > 0 && !copy.files.contains(name) &&
        std::ranges::count(copy.left_behind, name) == 0)
      copy.left_behind.push_back(name);
  }
  return copy;
}

FileTexts PackageCopy::as_stored() && {
  FileTexts stored;
  for (auto& [name, text] : files)
    stored[is_named_as_case(name) ? name + kCarriedExtension : name] = std::move(text);
  if (!left_behind.empty())
    stored[kListOfLeftBehind] = fmt::format("{}\n", fmt::join(left_behind, "\n"));
  return stored;
}

}  // namespace gridjudge
