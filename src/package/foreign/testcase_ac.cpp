#include <algorithm>

#include "core/text/characters.hpp"
#include "dataset/exported_name.hpp"
#include "package/examples.hpp"
#include "package/foreign/foreign_package.hpp"
#include "package/yaml.hpp"

namespace gridjudge {
namespace {

constexpr const char* kSiteSettings = "metadata.yaml";

/// True for ROLE.EXT and ROLE_ANYTHING.EXT, unless that is a case, a note or a header.
bool has_role(const fs::path& file, const std::string& role) {
  const std::string stem = file.stem();
  return (stem == role || stem.starts_with(role + '_')) && file.has_extension() &&
         !is_among(file.extension().native(), {".in", ".out", ".ans", ".md", ".h", ".hpp"});
}

bool is_stored_input(const std::string& name) {
  if (name.ends_with(".in") || name.find(".in.") != name.npos) return true;
  return name.starts_with("testcase") && !contains_any(name, {".out", ".ans"});
}

/// The site knows only .out, but a folder of one's own tests may well have .ans.
fs::path answer_beside(const fs::path& input) {
  const std::string name = input.filename();
  const std::size_t at = name.ends_with(".in") ? name.size() - 3 : name.find(".in.");
  if (at == name.npos) return {};
  for (const char* extension : {".out", ".ans"}) {
    fs::path answer = input.parent_path() / std::string(name).replace(at, 3, extension);
    if (fs::exists(answer)) return answer;
  }
  return {};
}

/// Our testlib.h draws other numbers than the site's, so the stored answer would be to another
/// case.
bool uses_our_random_numbers(const fs::path& generator) {
  if (fs::exists(generator.parent_path() / "testlib.h") || !fs::is_regular_file(generator))
    return false;
  const std::string code = read_file(generator, kSourceLimit);
  return contains_any(code, {"testlib.h"}) && contains_any(code, {"rnd", "shuffle"});
}

void take_site_file(const fs::path& file, bool has_input, ForeignPackage& package) {
  const std::string name = file.filename();
  const std::string stem = name.substr(0, std::min(name.find(".in."), name.rfind('.')));
  if (name == "checker.cpp") {
    package.checker = file;
  } else if (is_among(file.extension().native(), {".h", ".hpp"})) {
    package.headers.push_back(file);
  } else if (has_role(file, "correct")) {
    package.solutions.push_back({file, "accepted"});
  } else if (has_role(file, "rejected")) {
    package.solutions.push_back({file, "rejected"});
  } else if (!has_input) {
    return;
  } else if (name == "validator.cpp") {
    package.validators.push_back(file);
  } else if (has_role(file, "generator")) {
    package.generators.push_back({file});
  } else if (has_role(file, "singlegen")) {
    const fs::path answer = file.native() + ".out";
    package.cases.push_back(
        {.name = stem,
         .answer = fs::exists(answer) && !uses_our_random_numbers(file) ? answer : "",
         .call = GeneratorCall{file}});
  } else if (is_stored_input(name)) {
    package.cases.push_back({stem, is_sample_name(stem), file, answer_beside(file)});
  }
}

/// The site takes a limit of 0 for none.
std::optional<double> site_limit(const YamlField& field, double most) {
  if (!field || field.number() == 0) return std::nullopt;
  return field.number_or(0, 1, most);
}

}  // namespace

bool looks_like_testcase_ac(const fs::path& folder) {
  if (fs::exists(folder / kSiteSettings) && fs::exists(folder / "validator.cpp")) return true;
  return std::ranges::any_of(fs::directory_iterator(folder), [](const fs::directory_entry& entry) {
    return has_role(entry, "correct") && entry.is_regular_file();
  });
}

ForeignPackage read_testcase_ac(const fs::path& folder) {
  const YamlField settings = YamlField::read(folder / kSiteSettings);
  settings.allow_keys({"title", "externalLink", "authors", "timeLimitMs", "memoryLimitMb",
                       "isSpecialJudge", "outputOnly", "codes"});
  const auto is_set = [&](const char* key) { return settings[key] && settings[key].boolean(); };
  ForeignPackage package{.origin = Origin::testcase_ac, .folder = folder};
  if (settings["title"]) package.title = settings["title"].text();
  if (const auto time = site_limit(settings["timeLimitMs"], 1000 * kMostSeconds))
    package.time_seconds = *time / 1000;
  if (const auto memory = site_limit(settings["memoryLimitMb"], kMostMegabytes))
    package.memory_mb = static_cast<std::uint64_t>(*memory);
  for (const auto& [name, tag] : settings["codes"].entries())
    package.language_tags[folder / name] = tag.text();

  const bool has_input = !is_set("outputOnly");
  for (const fs::path& entry : visible_entries(folder)) {
    if (!fs::is_directory(entry)) take_site_file(entry, has_input, package);
  }
  if (!has_input) package.cases.push_back({.name = "no-input"});
  if (is_set("isSpecialJudge") && package.checker.empty()) {
    throw UsageError(
        "{}: the problem has a special judge, so comparing outputs could fail a right program; add "
        "its checker.cpp",
        settings["isSpecialJudge"].place());
  }
  return package;
}

}  // namespace gridjudge
