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

const Fields<Words>& list_fields() {
  static const Fields<Words> fields = {{"extensions", &Language::extensions},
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
  static const Fields<std::string> fields = {{"package", &Language::package},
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
    if ((key == "extensions" || key == "headers") &&
        (word.size() < 2 || extension_of("name" + word) != word)) {
      item.reject("an extension in lower case, such as \".go\"");
    }
    if (key == "mounts" && !word.starts_with('/') && !word.starts_with(kInstallation)) {
      item.reject(fmt::format("a path that starts with / or {}", kInstallation));
    }
  }
  return words;
}

double read_number(std::string_view key, const JsonField& field) {
  const double least = key.ends_with("factor") ? 0.1 : key == "start_seconds" ? 0.0001 : 0;
  constexpr double kMost = 10'000;
  const double number = field.number();
  if (number < least || number > kMost) field.reject(fmt::format("{} to {}", least, kMost));
  return number;
}

EntryRule read_entry_rule(const JsonField& field) {
  const std::string rule = field.string();
  if (rule == "main-function") return EntryRule::main_function;
  if (rule == "java-class") return EntryRule::java_class;
  if (rule != "file") field.reject("file, main-function or java-class");
  return EntryRule::file;
}

Family read_family(const JsonField& field) {
  const auto* const name = std::ranges::find(kFamilyNames, field.string());
  if (name == kFamilyNames.end())
    field.reject(fmt::format("one of {}", fmt::join(kFamilyNames, ", ")));
  return static_cast<Family>(name - kFamilyNames.begin());
}

void read_fields(const JsonField& row, Language& language) {
  if (row.has("probe")) language.probe_output.clear();
  for (const auto& [key, field] : row.members()) {
    if (key == "like") continue;
    if (list_fields().contains(key)) {
      language.*list_fields().at(key) = read_words(key, field);
    } else if (number_fields().contains(key)) {
      language.*number_fields().at(key) = read_number(key, field);
    } else if (key == "entry") {
      language.entry = read_entry_rule(field);
    } else if (key == "family") {
      language.family = read_family(field);
    } else if (text_fields().contains(key)) {
      language.*text_fields().at(key) = field.string();
    } else {
      Words known = {"like", "family", "entry"};
      for (const auto& other : text_fields()) known.emplace_back(other.first);
      for (const auto& other : list_fields()) known.emplace_back(other.first);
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

/// A row starts from nothing, or as a copy of the language that it is "like".
Language new_language(const std::string& name, const JsonField& row,
                      const std::vector<Language>& all) {
  if (!row.has("like")) return {.name = name, .kattis_code = name};
  const auto model = std::ranges::find(all, row["like"].string(), &Language::name);
  if (model == all.end()) row["like"].reject("the name of an earlier language");
  Language language = *model;
  language.name = name;
  return language;
}

void read_table(const JsonField& table, std::vector<Language>& all) {
  for (const auto& [name, row] : table.members()) {
    auto language = std::ranges::find(all, name, &Language::name);
    if (language == all.end()) {
      language = all.insert(all.begin(), new_language(name, row, all));
    } else if (row.has("like")) {
      row["like"].reject("it only in a new language");
    }
    read_fields(row, *language);
    // Raising PyPy's allowance must not take .py from Python, but naming the extension does.
    if (row.has("extensions")) std::rotate(language, language + 1, all.end());
  }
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
  std::string text = fmt::format("{} {}", name, static_cast<int>(entry));
  for (const auto& [key, field] : list_fields()) {
    if (!key.starts_with("warm_") && !key.starts_with("debug_"))
      text += fmt::format(" {}", this->*field);
  }
  for (const auto& field : number_fields()) text += fmt::format(" {}", this->*field.second);
  return text;
}

Languages::Languages(const fs::path& user_file, const Words& chosen) {
  const EmbeddedFile& built_in = *embedded::languages().begin();
  read_table(JsonField(json::parse(built_in.bytes), built_in.path), all_);
  if (!user_file.empty()) read_table(JsonField(read_json_file(user_file, kMiB), user_file), all_);
  for (const std::string& name : chosen) choose(name);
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

Family family_of(std::string_view file_name) {
  static const Languages built_in;
  const Language* const language = built_in.for_file(file_name);
  return language != nullptr ? language->family : Family::unknown;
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
