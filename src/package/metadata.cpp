#include "package/metadata.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/text/characters.hpp"
#include "core/text/display.hpp"
#include "package/yaml.hpp"
#include "problem/default_validator.hpp"

namespace gridjudge {
namespace {

constexpr double kLeastSeconds = 0.001;
constexpr double kMostOutputMegabytes = 1024;
constexpr double kLargestMargin = 100;

Metadata::Version version_of(const YamlField& field) {
  const std::string name = field ? field.text() : "legacy";
  if (name == "legacy" || name == "legacy-icpc") return Metadata::Version::legacy;
  if (name == "2025-09") return Metadata::Version::v2025;
  if (name == "2023-07" || name == "2023-07-draft" || name == "2025-09-draft")
    return Metadata::Version::draft;
  field.refuse(fmt::format("problem_format_version {} (not legacy or 2025-09)", excerpt(name, 40)));
}

std::optional<std::uint64_t> whole_number(const YamlField& field, double max) {
  if (!field) return std::nullopt;
  const double value = field.number_or(0, 1, max);
  if (value != std::floor(value)) field.reject("a whole number");
  return static_cast<std::uint64_t>(value);
}

std::string main_name(const YamlField& names) {
  if (!names.is_map()) return names && !names.is_list() ? names.text() : "";
  if (names.entries().empty()) return "";
  const YamlField name = names["en"] ? names["en"] : names.entries()[0].second;
  return name.is_map() ? "" : main_name(name);
}

/// The keys that mean the same in both versions. DOMjudge takes a time_limit in either.
void read_limits(const YamlField& limits, Metadata& metadata) {
  if (const YamlField time = limits["time_limit"]) {
    metadata.time_seconds = time.number_or(0, kLeastSeconds, kMostSeconds);
    metadata.time_source = "problem.yaml";
  }
  metadata.memory_mb = whole_number(limits["memory"], kMostMegabytes);
  metadata.output_mb = whole_number(limits["output"], kMostOutputMegabytes);
  metadata.code_kib = whole_number(limits["code"], kMostMegabytes);
  if (const YamlField time = limits["compilation_time"])
    metadata.build_seconds = time.number_or(0, 1, kMostSeconds);
  metadata.build_memory_mb = whole_number(limits["compilation_memory"], kMostMegabytes);
  Limits& validator = metadata.validator_limits;
  validator = {
      limits["validation_time"].number_or(validator.time_seconds, kLeastSeconds, kMostSeconds),
      whole_number(limits["validation_memory"], kMostMegabytes).value_or(validator.memory_mb),
      whole_number(limits["validation_output"], kMostOutputMegabytes)
          .value_or(validator.output_mb)};
}

void read_legacy(const YamlField& root, Metadata& metadata) {
  // The type comes first, so that an unsupported one is named, and not a key that goes with it.
  if (const YamlField type = root["type"])
    metadata.is_scoring = type.choice({"pass-fail", "scoring"}) == 1;
  root.allow_keys({"problem_format_version", "type", "name", "uuid", "author", "source",
                   "source_url", "license", "rights_owner", "limits", "validation",
                   "validator_flags", "grading", "keywords", "languages"});
  for (const std::string& word : root["validation"].words()) {
    if (word == "custom") {
      metadata.has_own_validator = true;
    } else if (word == "interactive" && metadata.has_own_validator) {
      metadata.protocol.is_interactive = true;
    } else if (word == "multi-pass" && metadata.has_own_validator) {
      metadata.protocol.most_passes = 2;
    } else if (word == "score" && metadata.has_own_validator && metadata.is_scoring) {
      metadata.validator_may_score = true;
    } else if (word != "default") {
      root["validation"].reject(
          "default, or custom and perhaps interactive, and for 'type: scoring' perhaps score");
    }
  }
  metadata.validator_flags = root["validator_flags"].words();
  metadata.validator_flags_place = root["validator_flags"].place();

  const YamlField grading = root["grading"];
  grading.allow_keys({"objective", "show_test_data_groups"});
  metadata.lower_is_better =
      grading["objective"] && grading["objective"].choice({"max", "min"}) == 1;

  const YamlField limits = root["limits"];
  limits.allow_keys({"time_limit", "time_multiplier", "time_safety_margin", "memory", "output",
                     "code", "compilation_time", "compilation_memory", "validation_time",
                     "validation_memory", "validation_output", "validation_passes"});
  metadata.accepted_margin = limits["time_multiplier"].number_or(5, 1, kLargestMargin);
  metadata.too_slow_margin = limits["time_safety_margin"].number_or(2, 1, kLargestMargin);
}

void read_2025(const YamlField& root, Metadata& metadata) {
  root.allow_keys({"problem_format_version", "type", "name", "uuid", "version", "credits", "source",
                   "license", "rights_owner", "embargo_until", "limits", "keywords", "languages",
                   "allow_file_writing", "constants"});
  const Words types = root["type"].words();
  for (const std::string& type : types) {
    if (type == "scoring" && std::ranges::count(types, "pass-fail") == 0) {
      metadata.is_scoring = metadata.validator_may_score = true;
    } else if (type == "interactive") {
      metadata.protocol.is_interactive = true;
    } else if (type == "multi-pass") {
      metadata.protocol.most_passes = 2;
    } else if (type == "submit-answer") {
      root["type"].refuse("the type submit-answer");
    } else if (type != "pass-fail") {
      root["type"].reject("pass-fail or scoring, and perhaps interactive and multi-pass");
    }
  }
  for (const auto& [name, constant] : root["constants"].entries()) {
    metadata.constants[name] = metadata.constants[name + ".value"] =
        (constant.is_map() ? constant["value"] : constant).resolved_text();
    if (!constant.is_map()) continue;
    for (const auto& [variant, value] : constant.entries())
      metadata.constants[fmt::format("{}.{}", name, variant)] = value.resolved_text();
  }

  const YamlField limits = root["limits"];
  limits.allow_keys({"time_limit", "time_multipliers", "time_resolution", "memory", "output",
                     "code", "compilation_time", "compilation_memory", "validation_time",
                     "validation_memory", "validation_output", "validation_passes"});
  const YamlField margins = limits["time_multipliers"];
  margins.allow_keys({"ac_to_time_limit", "time_limit_to_tle"});
  metadata.accepted_margin = margins["ac_to_time_limit"].number_or(2, 1, kLargestMargin);
  metadata.too_slow_margin = margins["time_limit_to_tle"].number_or(1.5, 1, kLargestMargin);
  metadata.time_resolution = limits["time_resolution"].number_or(1, kLeastSeconds, kMostSeconds);
}

/// The first file that gives a time limit wins, as in BAPCtools.
void offer_time_limit(const fs::path& file, std::string_view text, Metadata& metadata) {
  text = trim(text);
  const bool quoted =
      text.size() > 2 && (text[0] == '"' || text[0] == '\'') && text.ends_with(text[0]);
  const auto seconds = parse_decimal(quoted ? text.substr(1, text.size() - 2) : text);
  if (!seconds || *seconds < kLeastSeconds || *seconds > kMostSeconds) {
    throw UsageError("{}: found '{}', expected a time limit of up to {} seconds, such as 2 or 0.5",
                     file.string(), excerpt(text, 40), kMostSeconds);
  }
  if (!metadata.time_seconds) {
    metadata.time_seconds = seconds;
    metadata.time_source = file.filename();
  } else if (metadata.time_seconds != seconds) {
    metadata.warnings.push_back(fmt::format("{}: its time limit of {:g} s gives way to that of {}",
                                            file.string(), *seconds, metadata.time_source));
  }
}

/// DOMjudge ignores sections, so a key counts in any of them. Its letter case is ignored too.
void read_domjudge_ini(const fs::path& file, Metadata& metadata) {
  const std::string text = read_settings_file(file);
  std::set<std::string_view> keys_of_section;
  int number = 1;
  for (std::string_view rest = text; !rest.empty(); ++number) {
    const auto require = [&](bool holds, std::string_view fault) {
      if (!holds) throw UsageError("{}:{}:1: {}", file.string(), number, fault);
    };
    const std::string_view line = trim(take_line(rest));
    if (line.empty() || line[0] == ';' || line[0] == '#') continue;
    if (line[0] == '[') {
      require(line.find(']') != line.npos, "unmatched '['");
      keys_of_section.clear();
      continue;
    }
    const std::size_t equals = line.find('=');
    require(equals != line.npos, "'=' character not found in line");
    require(equals > 0, "key expected");
    const std::string_view name = trim(line.substr(0, equals));
    require(keys_of_section.insert(name).second, "duplicate key name");
    const std::string key = in_lower_case(name);
    const std::string_view value = trim(line.substr(equals + 1));
    if (key == "timelimit") offer_time_limit(file, value, metadata);
    if (key.starts_with("special_") && value.find_first_not_of("'\"") != value.npos)
      refuse_feature(file.native(), "DOMjudge's " + key);
  }
}

void read_origin(const YamlField& file, Metadata& metadata) {
  if (!file) return;
  file.allow_keys({"format", "main", "generators", "warnings"});
  const bool is_polygon = file["format"].choice({"testcase.ac", "Polygon"}) == 1;
  metadata.origin = is_polygon ? Origin::polygon : Origin::testcase_ac;
  if (file["main"]) metadata.main_solution = file["main"].text();
  metadata.validators_accept_with_zero = true;
  metadata.judges_as_baekjoon = !is_polygon;
  metadata.protocol.is_testlib = true;
  metadata.protocol.trims_blanks = !is_polygon;
  metadata.time_source = is_polygon ? "problem.xml" : "metadata.yaml";
  metadata.warnings = joined(metadata.warnings, file["warnings"].words());
}

}  // namespace

void Metadata::fill_in_constants(std::string& text) const {
  if (constants.empty()) return;
  constexpr std::size_t kLongestName = 256;
  std::string filled;
  std::string_view rest = text;
  while (!rest.empty()) {
    const std::size_t end =
        rest.starts_with("{{") ? rest.substr(0, kLongestName).find("}}") : rest.npos;
    const auto constant =
        end == rest.npos ? constants.end() : constants.find(std::string(rest.substr(2, end - 2)));
    const bool is_known = constant != constants.end();
    filled += is_known ? constant->second : rest.substr(0, 1);
    rest.remove_prefix(is_known ? end + 2 : 1);
  }
  text = std::move(filled);
}

Metadata metadata_in(const YamlField& root) {
  Metadata metadata{.version = version_of(root["problem_format_version"])};
  (metadata.is_legacy() ? read_legacy : read_2025)(root, metadata);
  read_limits(root["limits"], metadata);
  metadata.name = main_name(root["name"]);
  if (int& passes = metadata.protocol.most_passes; passes > 1)
    passes = static_cast<int>(root["limits"]["validation_passes"].number_or(passes, 2, 10'000));
  metadata.languages = root["languages"].words();
  if (metadata.languages == Words{"all"}) metadata.languages.clear();
  return metadata;
}

Metadata read_metadata(const fs::path& package) {
  Metadata metadata = metadata_in(YamlField::read(package / "problem.yaml"));
  read_origin(YamlField::read(package / kOriginFile), metadata);
  if (const fs::path file = package / ".timelimit"; fs::exists(file))
    offer_time_limit(file, read_settings_file(file), metadata);
  if (const fs::path file = package / "domjudge-problem.ini"; fs::exists(file))
    read_domjudge_ini(file, metadata);
  return metadata;
}

}  // namespace gridjudge
