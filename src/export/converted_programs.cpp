// A validator or a checker of Polygon or testcase.ac is called in another way than Kattis's tools
// call one, and has other exit codes. So it gets a folder with a `run` script that translates.

#include "core/text/characters.hpp"
#include "export/conversion.hpp"
#include "judge/build/placeholders.hpp"
#include "package/open/programs.hpp"
#include "testlib/provided.hpp"

namespace gridjudge {
namespace {

// In each script, {0} is the command that starts the program.
constexpr const char* kRunValidator = R"(#!/bin/sh
# The validator accepts with exit code 0, where the Kattis format wants 42.
{0}
case $? in
  0 | 42) exit 42 ;;
esac
exit 43
)";

// {1} copies a text as the checker is to see it.
constexpr const char* kRunChecker = R"(#!/bin/sh
# A testlib checker takes INPUT OUTPUT ANSWER. It accepts with 0, and rejects with 1 or 2.
copy() {{ {1}; }}
copy >"$3/output" && copy <"$2" >"$3/answer" || exit 1
{0} "$1" "$3/output" "$3/answer" 2>"$3/judgemessage.txt"
code=$?
rm "$3/output" "$3/answer"
case $code in
  0) exit 42 ;;
  1 | 2) exit 43 ;;
esac
exit 1
)";

constexpr const char* kCopyWithoutTrailingBlanks =
    R"sh(printf %s "$(LC_ALL=C sed 's/[[:space:]]*$//')")sh";

/// Tries the language's dialects in turn, as our own build does.
std::string build_script(const Language& language, const std::string& file) {
  std::string script = "#!/bin/sh\ncd \"$(dirname \"$0\")\" || exit 1\n";
  for (const std::string& dialect : language.dialects) {
    const Words command = fill_in(language.build, {.sources = {file}, .dialect = dialect});
    script += shell_words(command) + " && exit 0\n";
  }
  return script + "exit 1\n";
}

/// Moves each program of the folder into one of its own, with its headers and its scripts.
void add_scripts_in(const std::string& top, const char* run, Conversion& conversion) {
  const Languages languages;
  const bool trims = conversion.package.metadata.protocol.trims_blanks;
  const FileTexts files = conversion.take({top});
  for (const auto& [name, code] : files) {
    if (lies_beside_programs(name)) continue;
    const Language* const language = languages.for_file(name);
    const bool is_built = language == languages.named("cpp");
    if (!is_built && language != languages.named("python")) {
      refuse_feature((conversion.package.folder / name).native(),
                     "an export of a validator that is not in C++ or Python");
    }
    // The translation has given it a name that needs no quotes in a script.
    const std::string file(file_part(name));
    ProgramSource source{.language = language, .files = {{file, code}}, .compiled = {file}};
    for (const auto& [other, header] : files) {
      if (lies_beside_programs(other))
        source.files.push_back({std::string(file_part(other)), header});
    }
    supply_testlib(source);
    const std::string folder = fmt::format("{}{}/", top, stem_part(file));
    for (SourceFile& each : source.files)
      conversion.source[folder + each.name] = std::move(each.code);
    // problemtools looks for `run` only where there is a `build`.
    conversion.source[folder + "build"] = is_built ? build_script(*language, file) : "#!/bin/sh\n";
    const std::string start = is_built ? R"sh("$(dirname "$0")/main.bin")sh"
                                       : fmt::format(R"sh(python3 "$(dirname "$0")/{}")sh", file);
    conversion.source[folder + "run"] =
        fmt::format(fmt::runtime(run), start, trims ? kCopyWithoutTrailingBlanks : "cat");
  }
}

}  // namespace

void adapt_foreign_programs(Conversion& conversion) {
  conversion.source.erase(kOriginFile);
  add_scripts_in("input_validators/", kRunValidator, conversion);
  add_scripts_in("output_validators/", kRunChecker, conversion);
  if (!conversion.package.metadata.judges_as_baekjoon) return;
  conversion.result.warnings.emplace_back(
      conversion.package.output_validator.empty()
          ? "a Kattis package gives slower languages no more time, and lets any blanks pass "
            "between words"
          : "a Kattis package gives slower languages no more time");
}

}  // namespace gridjudge
