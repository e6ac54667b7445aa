#include "submissions/programs/layout.hpp"

#include <regex>

#include "core/text/characters.hpp"
#include "source/entry_points.hpp"
#include "source/imports.hpp"
#include "source/includes.hpp"
#include "source/java_outline.hpp"
#include "source/lexemes.hpp"
#include "submissions/find_program.hpp"

namespace gridjudge {
namespace {

/// Go builds one folder, and finds the packages in the others through go.mod.
bool is_another_go_package(const Source& part, const SourceFile& start) {
  return part.conventions().project == Project::go &&
         folder_part(part.file.name) != folder_part(start.name);
}

/// Under an IDE or `python -m`, src/a.py can import src.b or .b. Run as a plain script it cannot,
/// so this moves such a start to the folder above, as __main__.py.
void lift_python_start(const Language& language, std::vector<SourceFile>& files) {
  SourceFile& start = files[0];
  const std::string folder(folder_part(start.name));
  const std::string package(folder_name(folder));
  if (package.empty() || !std::ranges::all_of(package, is_word_byte)) return;
  const std::string code = with_absolute_imports(start.code, package);
  const std::string lifted = folder.substr(0, folder.size() - package.size() - 1) + "__main__.py";
  const auto is_in_the_way = [&](const SourceFile& file) {
    return file.name == lifted || file.name == folder + package + ".py" ||
           file.name.starts_with(folder + package + "/");
  };
  if (!imported_names(language, code).contains(package) ||
      std::ranges::any_of(files, is_in_the_way))
    return;
  start.name = lifted;
  start.code = code;
}

/// Many solutions open ./dev/stdin, which works only for a judge that runs them in the root folder.
void mend_input_path(std::string& code) {
  static const std::regex relative(R"((['"`])(?:\./)?dev/stdin)");
  if (contains_any(code, {"dev/stdin"})) code = std::regex_replace(code, relative, "$1/dev/stdin");
}

/// `go mod init` names the author's exact release, which Go before 1.21 cannot even read.
std::string without_go_release(const std::string& go_mod) {
  static const std::regex release(R"((\ngo\s{1,9}\d\.\d{1,3})\S{0,20}|\ntoolchain\s{1,9}\S{1,40})");
  return std::regex_replace(go_mod, release, "$1");
}

void name_java_files(ProgramSource& program) {
  for (SourceFile& file : program.files) {
    const JavaOutline outline = outline_java(file.code);
    if (&file == program.files.data()) program.main_class = outline.main_class;
    if (outline.public_type.empty()) continue;
    file.name = fs::path(file.name).replace_filename(outline.public_type + ".java");
  }
  // The compiler or the JVM will say what is wrong.
  if (program.main_class.empty()) program.main_class = stem_part(program.files[0].name);
}

void drop_common_folder(std::vector<SourceFile>& files) {
  std::string_view common = files[0].name;
  for (const SourceFile& file : files) common = common_folder(common, file.name);
  for (SourceFile& file : files) file.name.erase(0, common.size());
}

void name_files(ProgramSource& program) {
  SourceFile& start = program.files[0];
  const Language& language = *program.language;
  // A lone file gets a plain name, so that equal programs share one build whatever they are called.
  if (program.files.size() == 1) start.name = "main" + extension_of(start.name);
  if (language.top_level == TopLevel::swift && is_swift_script(start.name, start.code)) {
    start.name = fs::path(start.name).replace_filename("main.swift");
  }
  if (language.project == Project::python) lift_python_start(language, program.files);
  if (language.entry == EntryRule::java_class) name_java_files(program);
  drop_common_folder(program.files);
}

}  // namespace

bool is_project_file(std::string_view name) {
  return is_among(file_part(name), {"go.mod", "package.json"});
}

void add_project_file(std::vector<Source>& parts, const std::vector<SubmittedFile>& files) {
  static const std::regex says_modules(R"("type"\s{0,9}:\s{0,9}"module")");
  const SourceFile start = parts[0].file;
  const bool has_packages = std::ranges::any_of(
      parts, [&](const Source& part) { return is_another_go_package(part, start); });
  const bool is_node = parts[0].language->project == Project::node;
  for (const SubmittedFile& file : files) {
    if (!is_project_file(file.name) || file.is_skipped || !file.defect.empty()) continue;
    const std::string name = composed(file.name);
    if (!start.name.starts_with(folder_part(name))) continue;
    const bool is_go = file_part(name) == "go.mod";
    if (is_go && has_packages) {
      parts.push_back(
          {&file, nullptr, {name, without_go_release(file.read(kSourceLimit)), file.name}});
    } else if (!is_go && is_node && std::regex_search(file.read(kSourceLimit), says_modules)) {
      parts.push_back({&file, nullptr, {name, R"({"type": "module"})", file.name}});
    }
  }
}

ProgramSource lay_out(std::vector<Source> parts) {
  ProgramSource program{.language = parts[0].language};
  for (const Source& part : parts) program.files.push_back(part.file);
  const bool has_includes = !program.language->headers.empty();
  const NameSet included = has_includes ? mend_includes(program.files) : NameSet();
  name_files(program);
  for (std::size_t index = 0; index < parts.size(); ++index) {
    const Source& part = parts[index];
    SourceFile& file = program.files[index];
    mend_input_path(file.code);
    if (file.handed_in_as == file.name) file.handed_in_as.clear();
    const bool is_found_by_the_tool = part.language == nullptr ||
                                      included.contains(part.file.name) ||
                                      is_another_go_package(part, parts[0].file);
    if (index == 0 || !is_found_by_the_tool) program.compiled.push_back(file.name);
  }
  return program;
}

}  // namespace gridjudge
