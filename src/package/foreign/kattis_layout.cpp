#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <set>

#include "core/files/stand_ins.hpp"
#include "core/text/characters.hpp"
#include "core/text/encoding.hpp"
#include "dataset/dataset.hpp"
#include "judge/build/toolchain.hpp"
#include "package/foreign/foreign_package.hpp"
#include "package/yaml.hpp"
#include "submissions/find_program.hpp"

namespace gridjudge {
namespace {

/// How the tags of both formats start, with our name for each language. A version does not matter,
/// as a build tries each dialect. PyPy is Python unless the user chooses it.
constexpr std::array<std::pair<std::string_view, std::string_view>, 15> kLanguagesByTag{
    {{"cpp", "cpp"},
     {"c.", "c"},
     {"c11", "c"},
     {"c99", "c"},
     {"python3", "python"},
     {"python.3", "python"},
     {"pypy3", "python"},
     {"python.pypy3", "python"},
     {"javascript", "node"},
     {"java", "java"},
     {"nodejs", "node"},
     {"kotlin", "kotlin"},
     {"rust", "rust"},
     {"go", "go"},
     {"csharp", "csharp"}}};

bool lacks_toolchain(const Language* language) try {
  find_toolchain(*language, {.patience_seconds = 30, .for_other_user = false});
  return false;
} catch (const MachineError&) {
  return true;
}

class LayoutWriter {
 public:
  LayoutWriter(ForeignPackage& package, const Languages& languages, fs::path folder)
      : package_(package), languages_(languages), folder_(std::move(folder)) {}

  void write() && {
    create_folders(folder_ / "data/secret");
    write_checker();
    for (const fs::path& validator : package_.validators) add_tool(validator, "input_validators");
    YAML::Node origin;
    write_solutions(origin);
    origin["format"] = std::string(name_of(package_.origin));
    for (const GeneratorCall& call : package_.generators) {
      if (const Words words = add_call(call); !words.empty()) origin["generators"].push_back(words);
    }
    write_cases();
    origin["warnings"] = package_.warnings;
    write_yaml(kOriginFile, origin);
    write_settings();
  }

 private:
  void write_yaml(const char* name, const YAML::Node& node) const {
    // Without quotes, an argument such as null would not be read back as text.
    YAML::Emitter text;
    text.SetStringFormat(YAML::DoubleQuoted);
    text << node;
    write_new_file(folder_ / name, std::string(text.c_str()) + '\n');
  }

  void write_settings() const {
    YAML::Node settings;
    settings["problem_format_version"] = "2025-09";
    settings["name"] = package_.title;
    if (package_.time_seconds)
      settings["limits"]["time_limit"] = fmt::to_string(*package_.time_seconds);
    if (package_.memory_mb) settings["limits"]["memory"] = *package_.memory_mb;
    write_yaml("problem.yaml", settings);
  }

  /// A name that the Kattis format does not ignore, and that nothing in the folder has yet.
  fs::path free_name(const fs::path& folder, std::string name) {
    std::ranges::replace_if(
        name,
        [](char letter) {
          return !is_named_for_kattis(std::string{'_', letter});
        },
        '_');
    while (!is_named_for_kattis(name) || !taken_.insert(folder / name).second) name.insert(0, "_");
    return folder / name;
  }

  void add_file(const fs::path& name, const fs::path& original, std::string_view text) const {
    create_folders((folder_ / name).parent_path());
    note_stand_in(folder_ / name, original);
    write_new_file(folder_ / name, text);
  }

  static std::string source_text(const fs::path& file) {
    refuse_special_file(file);
    return read_file(file, 4 * kSourceLimit);
  }

  /// Null for a language that we do not run.
  const Language* language_of(const fs::path& source) const {
    const auto tag = package_.language_tags.find(source);
    if (tag == package_.language_tags.end()) return languages_.for_file(source.native());
    for (const auto& [start, name] : kLanguagesByTag) {
      if (tag->second.starts_with(start)) return languages_.named(name);
    }
    // A language that the user has added is known by its extension, but Python 2 has Python 3's.
    return tag->second.starts_with("python") ? nullptr : languages_.for_file(source.native());
  }

  void leave_out(const fs::path& program, std::string_view reason) {
    package_.warnings.push_back(
        fmt::format("{} is left out, as {}", with_original_paths(program.native()), reason));
  }

  /// Returns the copy's name in the folder, or nothing if the program is left out.
  std::string add_program(const fs::path& source, const fs::path& folder) {
    const auto [copy, is_new] = copies_.try_emplace({source, folder});
    if (!is_new) return copy->second;
    const Language* const language = language_of(source);
    if (language == nullptr) {
      leave_out(source, "gridjudge does not run its language");
      return "";
    }
    fs::path name = source.filename();
    if (std::ranges::count(language->extensions, name.extension().native()) == 0)
      name.replace_extension(language->extensions.at(0));
    name = free_name(folder, name);
    add_file(name, source, source_text(source));
    return copy->second = name.filename();
  }

  /// The same, with the package's headers beside it.
  std::string add_tool(const fs::path& source, const fs::path& folder) {
    for (const fs::path& header : package_.headers) {
      const fs::path name = folder / header.filename();
      if (taken_.insert(name).second) add_file(name, header, source_text(header));
    }
    return add_program(source, folder);
  }

  /// Returns the program's name and its arguments, or nothing if it is left out.
  Words add_call(const GeneratorCall& call) {
    const std::string name = add_tool(call.program, "generators");
    return name.empty() ? Words() : joined({name}, call.arguments);
  }

  /// Only by its header is a program known to take testlib's arguments and give its exit codes.
  void write_checker() {
    const fs::path& checker = package_.checker;
    if (checker.empty()) return;
    if (language_of(checker) != languages_.named("cpp") ||
        !contains_any(source_text(checker), {"testlib.h"}))
      refuse_feature(checker.native(), "a checker that is not written in C++ with testlib.h");
    add_tool(checker, "output_validators");
  }

  /// Where a second solution's compiler is missing, the problem can still be used without it.
  void write_solutions(YAML::Node& origin) {
    std::set<const Language*> used;
    for (const auto& solution : package_.solutions) used.insert(language_of(solution.source));
    used.erase(nullptr);
    std::set<const Language*> installed = used;
    if (used.size() > 1) std::erase_if(installed, lacks_toolchain);
    const bool can_answer = std::ranges::any_of(package_.solutions, [&](const auto& solution) {
      return solution.folder == "accepted" && installed.contains(language_of(solution.source));
    });
    for (const auto& [source, verdict, is_main] : package_.solutions) {
      const Language* const language = language_of(source);
      if (can_answer && language != nullptr && !installed.contains(language)) {
        leave_out(source, "this machine lacks the tools for its language");
      } else {
        const std::string name = add_program(source, fs::path("submissions") / verdict);
        if (is_main && !name.empty()) origin["main"] = fmt::format("{}/{}", verdict, name);
      }
    }
  }

  void add_case_file(const fs::path& name, const fs::path& original) const {
    refuse_special_file(original);
    add_file(name, original, with_unix_lines(read_text_file(original, kCaseFileLimit)));
  }

  /// Samples are shown to all, so a link must not make one of a private file of this machine.
  bool is_shown(const ForeignPackage::Case& test) const {
    const auto lies_inside = [&](const fs::path& file) {
      return file.empty() || is_within(fs::weakly_canonical(file), fs::canonical(package_.folder));
    };
    return test.is_sample && lies_inside(test.input) && lies_inside(test.answer);
  }

  void write_cases() {
    YAML::Node unmade;
    for (const ForeignPackage::Case& test : package_.cases) {
      const std::string name = free_name(is_shown(test) ? "sample" : "secret", test.name);
      const std::string path = "data/" + name;
      if (test.call) {
        const Words words = add_call(*test.call);
        if (words.empty()) {
          package_.why_no_dataset =
              fmt::format("{}: this makes the test {}, but gridjudge does not run its language",
                          test.call->program.string(), test.name);
          continue;
        }
        unmade[name] = words;
        note_stand_in(folder_ / (path + ".in"),
                      joined_by(joined({test.call->program}, test.call->arguments), " "));
      } else if (test.input.empty()) {
        write_new_file(folder_ / (path + ".in"), "");
      } else {
        add_case_file(path + ".in", test.input);
      }
      if (!test.answer.empty()) {
        add_case_file(path + ".ans", test.answer);
      } else {
        note_stand_in(folder_ / (path + ".ans"),
                      "the answer to " + (folder_ / (path + ".in")).string());
      }
    }
    if (unmade.size() > 0) write_yaml(kUnmadeCasesFile, unmade);
  }

  ForeignPackage& package_;
  const Languages& languages_;
  fs::path folder_;
  std::set<fs::path> taken_;
  std::map<std::pair<fs::path, fs::path>, std::string> copies_;  ///< By source and folder.
};

}  // namespace

void write_in_kattis_layout(ForeignPackage& package, const Languages& languages,
                            const fs::path& folder) {
  LayoutWriter(package, languages, folder).write();
}

}  // namespace gridjudge
