#include "source/language.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include <boost/json/parse.hpp>
#include <fmt/ranges.h>

#include "core/hash.hpp"
#include "core/json/json.hpp"
#include "embedded/languages.hpp"

namespace gridjudge {
namespace {

template <class Value>
using Fields = std::map<std::string_view, Value Language::*>;

/// The lists that a language of the user's borrows from all the standard ones together.
const Fields<Words>& sign_fields() {
  static const Fields<Words> fields = {{"input_signs", &Language::input_signs},
                                       {"input_words", &Language::input_words},
                                       {"import_signs", &Language::import_signs},
                                       {"test_signs", &Language::test_signs},
                                       {"crash_signs", &Language::crash_signs},
                                       {"weak_crash_signs", &Language::weak_crash_signs},
                                       {"cause_after_frames", &Language::cause_after_frames},
                                       {"cause_on_next_line", &Language::cause_on_next_line},
                                       {"cause_prefixes", &Language::cause_prefixes},
                                       {"line_marks", &Language::line_marks},
                                       {"library_paths", &Language::library_paths}};
  return fields;
}

const Fields<Words>& list_fields() {
  static const Fields<Words> fields = {{"kattis_endings", &Language::kattis_endings},
                                       {"refused_shebang", &Language::refused_shebang},
                                       {"line_comments", &Language::line_comments},
                                       {"block_comments", &Language::block_comments},
                                       {"long_quotes", &Language::long_quotes},
                                       {"entry_signs", &Language::entry_signs},
                                       {"output_signs", &Language::output_signs},
                                       {"test_endings", &Language::test_endings},
                                       {"tool_files", &Language::tool_files},
                                       {"project_files", &Language::project_files},
                                       {"extensions", &Language::extensions},
                                       {"headers", &Language::headers},
                                       {"build", &Language::build},
                                       {"dialects", &Language::dialects},
                                       {"run", &Language::run},
                                       {"locate", &Language::locate},
                                       {"mounts", &Language::mounts},
                                       {"out_of_memory", &Language::out_of_memory},
                                       {"hash_order_signs", &Language::hash_order_signs},
                                       {"address_order_signs", &Language::address_order_signs},
                                       {"hash_seed_options", &Language::hash_seed_options},
                                       {"warm_options", &Language::warm_options},
                                       {"debug_build", &Language::debug_build},
                                       {"debug_build_if_known", &Language::debug_build_if_known},
                                       {"debug_run", &Language::debug_run}};
  return fields;
}

const Fields<double>& number_fields() {
  static const Fields<double> fields = {{"time_factor", &Language::time_factor},
                                        {"extra_seconds", &Language::extra_seconds},
                                        {"memory_factor", &Language::memory_factor},
                                        {"extra_mb", &Language::extra_mb},
                                        {"build_time_factor", &Language::build_time_factor},
                                        {"start_seconds", &Language::start_seconds}};
  return fields;
}

const Fields<std::string>& text_fields() {
  static const Fields<std::string> fields = {{"quotes", &Language::quotes},
                                             {"set_literal", &Language::set_literal},
                                             {"folder_start", &Language::folder_start},
                                             {"default_start", &Language::default_start},
                                             {"exit_code_hint", &Language::exit_code_hint},
                                             {"package", &Language::package},
                                             {"kattis_code", &Language::kattis_code},
                                             {"library", &Language::library},
                                             {"probe", &Language::probe},
                                             {"probe_output", &Language::probe_output},
                                             {"warm_runner", &Language::warm_runner},
                                             {"warm_compiler", &Language::warm_compiler},
                                             {"precompiled_header", &Language::precompiled_header}};
  return fields;
}

Words read_words(std::string_view key, const JsonField& list) {
  Words words;
  for (const JsonField& item : list.items()) {
    const std::string& word = words.emplace_back(item.string());
    if (word.find('\0') != std::string::npos) item.reject("text without a NUL");
    if (word.empty() && (key.ends_with("comments") || key.ends_with("quotes")))
      item.reject("at least one character");
    if ((key == "extensions" || key == "headers") &&
        (word.size() < 2 || extension_of("name" + word) != word)) {
      item.reject("an extension in lower case, such as \".go\"");
    }
    if (key == "mounts" && !word.starts_with('/') && !word.starts_with(kInstallation)) {
      item.reject(fmt::format("a path that starts with / or {}", kInstallation));
    }
  }
  if ((key == "block_comments" || key == "refused_shebang") && words.size() % 2 != 0)
    list.reject("texts in pairs");
  return words;
}

double read_number(std::string_view key, const JsonField& field) {
  const double least = key.ends_with("factor") ? 0.1 : key == "start_seconds" ? 0.0001 : 0;
  constexpr double kMost = 10'000;
  const double number = field.number();
  if (number < least || number > kMost) field.reject(fmt::format("{} to {}", least, kMost));
  return number;
}

/// `names` are those of the enum's values, in order.
template <class Enum>
Enum read_choice(const JsonField& field, const Words& names) {
  const auto name = std::ranges::find(names, field.string());
  if (name != names.end()) return static_cast<Enum>(name - names.begin());
  field.reject(
      fmt::format("{} or {}", fmt::join(names.begin(), names.end() - 1, ", "), names.back()));
}

void read_fields(const JsonField& row, Language& language) {
  if (row.has("probe")) language.probe_output.clear();
  for (const auto& [key, field] : row.members()) {
    if (list_fields().contains(key)) {
      language.*list_fields().at(key) = read_words(key, field);
    } else if (sign_fields().contains(key)) {
      language.*sign_fields().at(key) = read_words(key, field);
    } else if (number_fields().contains(key)) {
      language.*number_fields().at(key) = read_number(key, field);
    } else if (text_fields().contains(key)) {
      language.*text_fields().at(key) = field.string();
    } else if (key == "entry") {
      language.entry = read_choice<EntryRule>(field, {"file", "main-function", "java-class"});
    } else if (key == "lines") {
      language.lines =
          read_choice<LineRule>(field, {"unknown", "free", "statements", "spaced", "blocks"});
    } else if (key == "top_level") {
      language.top_level = read_choice<TopLevel>(field, {"none", "csharp", "python", "swift"});
    } else if (key == "project") {
      language.project = read_choice<Project>(field, {"plain", "go", "java", "node", "python"});
    } else if (key == "edits") {
      language.edits = read_choice<Dialect>(field, {"c", "java", "python"});
    } else if (key != "like" && key != "family") {
      Words known = {"like", "family", "entry", "lines", "top_level", "project", "edits"};
      for (const auto& other : text_fields()) known.emplace_back(other.first);
      for (const auto& other : list_fields()) known.emplace_back(other.first);
      for (const auto& other : sign_fields()) known.emplace_back(other.first);
      for (const auto& other : number_fields()) known.emplace_back(other.first);
      field.reject(fmt::format("one of the fields {}", fmt::join(known, ", ")));
    }
  }
  if (language.run.empty() || (language.extensions.empty() && !row.has("extensions"))) {
    row.reject("a language with \"extensions\" and a \"run\" command");
  }
  // A language with a time allowance is likely to have a runtime to start.
  if (language.start_seconds == 0) language.start_seconds = language.time_factor > 1 ? 0.02 : 0.001;
}

/// The best guess at a language that we do not know. Many share their libraries and their runtime
/// with one that we do, as Scala does with Java.
Language with_signs_of_all(const std::vector<Language>& all) {
  Language guess;
  for (const auto& [key, signs] : sign_fields()) {
    for (const Language& language : all) {
      for (const std::string& sign : language.*signs) {
        if (std::ranges::count(guess.*signs, sign) == 0) (guess.*signs).push_back(sign);
      }
    }
  }
  return guess;
}

}  // namespace

Limits Language::with_allowance(const Limits& base) const {
  const double memory_mb = static_cast<double>(base.memory_mb) * memory_factor + extra_mb;
  return {.time_seconds = base.time_seconds * time_factor + extra_seconds,
          .memory_mb = static_cast<std::uint64_t>(std::ceil(memory_mb)),
          .output_mb = base.output_mb};
}

bool Language::has_sanitizers() const {
  return std::ranges::any_of(
      debug_build, [](const std::string& word) { return word.starts_with("-fsanitize="); });
}

std::string Language::install_advice() const {
  return package.empty() ? "install it" : "install the package " + package;
}

std::string Language::describe() const {
  std::string text = fmt::format("{} {} {} {}", name, static_cast<int>(entry),
                                 static_cast<int>(top_level), static_cast<int>(project));
  for (const auto& [key, field] : list_fields()) {
    if (!key.starts_with("warm_") && !key.starts_with("debug_"))
      text += fmt::format(" {}", this->*field);
  }
  for (const auto& field : sign_fields()) text += fmt::format(" {}", this->*field.second);
  for (const auto& field : number_fields()) text += fmt::format(" {}", this->*field.second);
  return text;
}

Languages::Languages(const fs::path& user_file, const Words& chosen) {
  const EmbeddedFile& built_in = *embedded::languages().begin();
  read_table(JsonField(json::parse(built_in.bytes), built_in.path), {});
  if (!user_file.empty())
    read_table(JsonField(read_json_file(user_file, kMiB), user_file), with_signs_of_all(all_));
  for (const std::string& name : chosen) choose(name);
}

void Languages::read_table(const JsonField& table, const Conventions& unknown) {
  for (const auto& [name, row] : table.members()) {
    auto language = std::ranges::find(all_, name, &Language::name);
    if (language == all_.end()) {
      language = all_.insert(all_.begin(), new_language(name, row, unknown));
    } else if (row.has("like")) {
      row["like"].reject("it only in a new language");
    }
    if (row.has("family")) join_family(row["family"], *language);
    read_fields(row, *language);
    // Only a row that names its extensions takes them over. Otherwise, raising PyPy's allowance
    // would take .py away from Python.
    if (row.has("extensions")) std::rotate(language, language + 1, all_.end());
  }
}

/// What a new row starts from, before its own keys are read.
Language Languages::new_language(const std::string& name, const JsonField& row,
                                 const Conventions& unknown) const {
  Language language{.family = name, .kattis_code = name};
  if (row.has("like")) {
    const Language* const model = named(row["like"].string());
    if (model == nullptr) row["like"].reject("the name of an earlier language");
    language = *model;
  } else if (row.has("extensions")) {
    const Language* kin = nullptr;
    for (const JsonField& extension : row["extensions"].items()) {
      if (kin == nullptr) kin = for_file("name" + extension.string());
    }
    static_cast<Conventions&>(language) = kin != nullptr ? *kin : unknown;
  }
  language.name = name;
  return language;
}

void Languages::join_family(const JsonField& family, Language& language) const {
  const std::string name = family.string();
  if (name == "unknown") return;
  const auto kin = std::ranges::find_if(
      all_, [&](const Language& each) { return each.family == name || each.kattis_code == name; });
  if (kin == all_.end()) family.reject("the name of an earlier language");
  static_cast<Conventions&>(language) = *kin;
  language.family = kin->family;
  language.edits = kin->edits;
  language.refused_shebang = kin->refused_shebang;
  language.exit_code_hint = kin->exit_code_hint;
}

void Languages::choose(const std::string& name) {
  const auto chosen = std::ranges::find(all_, name, &Language::name);
  if (chosen == all_.end()) {
    std::set<std::string_view> known;
    for (const Language& language : all_) known.insert(language.name);
    throw UsageError("--language: found '{}', expected one of {}", name, fmt::join(known, ", "));
  }
  std::rotate(chosen, chosen + 1, all_.end());
}

const Language* Languages::for_file(std::string_view name) const {
  const std::string extension = extension_of(name);
  const Language* found = nullptr;
  for (const Language& language : all_) {
    if (std::ranges::count(language.extensions, extension) > 0) found = &language;
  }
  return found;
}

const Language* Languages::with_library(const Language& plain) const {
  const auto found = std::ranges::find_if(all_, [&](const Language& each) {
    return !each.library.empty() && each.family == plain.family;
  });
  return found == all_.end() ? nullptr : &*found;
}

const Language* Languages::named(std::string_view name) const {
  const auto found = std::ranges::find(all_, name, &Language::name);
  return found == all_.end() ? nullptr : &*found;
}

std::string Languages::extensions() const {
  std::set<std::string_view> firsts;
  for (const Language& language : all_) {
    if (!language.extensions.empty()) firsts.insert(language.extensions[0]);
  }
  return fmt::to_string(fmt::join(firsts, ", "));
}

std::uint64_t Languages::checksum() const {
  std::string text;
  for (const Language& language : all_) text += language.describe();
  return hash_bytes(text);
}

}  // namespace gridjudge
