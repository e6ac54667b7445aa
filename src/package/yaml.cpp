#include "package/yaml.hpp"

#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <charconv>
#include <set>

#include <fmt/ranges.h>

#include "core/text/characters.hpp"
#include "core/text/display.hpp"
#include "core/text/encoding.hpp"
#include "dataset/case_files.hpp"
#include "problem/default_validator.hpp"

namespace gridjudge {
namespace {

constexpr std::size_t kLongestShown = 60;

std::string place_of(const fs::path& file, const YAML::Mark& mark) {
  if (mark.is_null()) return file;
  return fmt::format("{}:{}:{}", file.string(), mark.line + 1, mark.column + 1);
}

/// A hint at an invisible character that may have caused a parse error. The parser names neither.
std::string_view unseen_cause(std::string_view text) {
  if (text.find("\n\t") != text.npos) return "; indent with spaces, not tabs";
  if (text.find("\u00A0") != text.npos) return "; replace its no-break spaces with plain ones";
  return "";
}

}  // namespace

YamlField::YamlField(fs::path file, std::string key, const YAML::Node& node)
    : file_(std::move(file)), key_(std::move(key)), node_(std::make_shared<YAML::Node>(node)) {}

YamlField YamlField::read(const fs::path& file, const std::function<void(std::string&)>& edit) {
  std::string text = fs::exists(fs::symlink_status(file)) ? read_settings_file(file) : "";
  if (edit) edit(text);
  return parse(file, text);
}

YamlField YamlField::parse(const fs::path& file, const std::string& text) try {
  return {file, "", YAML::Load(text)};
} catch (const YAML::Exception& error) {
  throw UsageError("{}: this is not YAML: {}{}", place_of(file, error.mark), error.msg,
                   unseen_cause(text));
}

YamlField::operator bool() const { return !node_->IsNull(); }
bool YamlField::is_map() const { return node_->IsMap(); }
bool YamlField::is_list() const { return node_->IsSequence(); }

std::vector<std::pair<YamlField, YamlField>> YamlField::pairs() const {
  std::vector<std::pair<YamlField, YamlField>> pairs;
  // A map's own keys win over those that it merges, and an earlier map wins over a later one.
  std::set<std::string> taken;
  // Aliases can name one map many times, or from within itself, so each map is visited only once.
  // It is known by its position in the file.
  std::set<int> visited;
  for (std::vector to_visit{*this}; !to_visit.empty();) {
    const YamlField map = std::move(to_visit.back());
    to_visit.pop_back();
    if (map && !map.is_map()) map.reject("keys with values, as in 'key: value'");
    if (!visited.insert(map.node_->Mark().pos).second) continue;
    std::set<std::string> own;
    for (const auto& entry : *map.node_) {
      const YamlField key(file_, "", entry.first);
      const std::string name(trim(key.text()));
      if (!own.insert(name).second) key.reject("each key only once");
      const YamlField value(file_, name, entry.second);
      if (name == "<<" && key.is_plain()) {
        const std::vector<YamlField> merged = value.items();
        to_visit.insert(to_visit.end(), merged.rbegin(), merged.rend());
      } else if (taken.insert(name).second) {
        pairs.emplace_back(key, value);
      }
    }
  }
  return pairs;
}

YamlField::Entries YamlField::entries() const {
  Entries entries;
  for (const auto& [key, value] : pairs()) entries.emplace_back(value.key_, value);
  return entries;
}

YamlField YamlField::operator[](std::string_view key) const {
  for (auto& [name, value] : entries()) {
    if (name == key) return std::move(value);
  }
  return {file_, std::string(key), YAML::Node()};
}

std::vector<YamlField> YamlField::items() const {
  if (*this && !is_list()) return {*this};
  std::vector<YamlField> items;
  for (const YAML::Node& item : *node_) items.push_back({file_, key_, item});
  return items;
}

void YamlField::allow_keys(std::initializer_list<std::string_view> known) const {
  for (const auto& [key, value] : pairs()) {
    if (std::ranges::count(known, value.key_) == 0)
      key.reject(fmt::format("one of the keys {}", fmt::join(known, ", ")));
  }
}

std::string YamlField::text() const {
  if (!node_->IsScalar()) reject("a single value");
  return node_->Scalar();
}

std::string YamlField::resolved_text() const {
  std::string digits = text();
  if (!is_plain() || digits.starts_with('_')) return digits;
  std::erase(digits, '_');
  if (!digits.starts_with("0x")) return parse_decimal(digits) ? digits : text();
  std::uint64_t value = 0;
  const char* const end = digits.data() + digits.size();
  const auto [stop, error] = std::from_chars(digits.data() + 2, end, value, 16);
  return stop == end && error == std::errc() ? std::to_string(value) : text();
}

bool YamlField::is_plain() const { return node_->Tag() == "?"; }

bool YamlField::boolean() const {
  bool value = false;
  if (*this && !YAML::convert<bool>::decode(*node_, value)) reject("true or false");
  return value;
}

double YamlField::number() const {
  const std::optional<double> value = parse_decimal(trim(resolved_text()));
  if (!value) reject("a number, such as 2 or 0.5");
  return *value;
}

double YamlField::number_or(double fallback, double min, double max) const {
  if (!*this) return fallback;
  if (number() < min || number() > max) reject(fmt::format("a number from {} to {}", min, max));
  return number();
}

Words YamlField::words() const {
  Words words;
  for (const YamlField& item : items()) words.push_back(item.text());
  if (is_list() || words.empty()) return words;
  const std::string line = std::exchange(words, {}).front();
  for (std::string_view rest = line; !is_blank(rest);) words.emplace_back(take_token(rest));
  return words;
}

std::size_t YamlField::choice(std::initializer_list<std::string_view> choices) const {
  const auto* const found = std::ranges::find(choices, trim(text()));
  if (found == choices.end()) reject(fmt::format("one of {}", fmt::join(choices, ", ")));
  return found - choices.begin();
}

std::string YamlField::place() const { return place_of(file_, node_->Mark()); }

void YamlField::reject(std::string_view expected) const {
  std::string found = is_map() ? "keys with values" : is_list() ? "a list" : "nothing";
  if (node_->IsScalar()) found = fmt::format("'{}'", excerpt(node_->Scalar(), kLongestShown));
  throw UsageError("{}: found {}{}, expected {}", place(), found,
                   key_.empty() ? "" : " for " + excerpt(key_, kLongestShown), expected);
}

void YamlField::refuse(std::string_view feature) const { refuse_feature(place(), feature); }

std::string read_settings_file(const fs::path& file) {
  refuse_special_file(file);
  return with_unix_lines(read_text_file(file, kMiB));
}

void refuse_feature(std::string_view place, std::string_view feature) {
  throw UsageError("{}: the package asks for {}, which gridjudge does not support", place, feature);
}

}  // namespace gridjudge
