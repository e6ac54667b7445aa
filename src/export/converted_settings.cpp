#include <cmath>

#include <fmt/ranges.h>

#include "core/hash.hpp"
#include "core/text/characters.hpp"
#include "export/conversion.hpp"
#include "export/yaml_writer.hpp"

namespace gridjudge {
namespace {

YAML::Node yaml_decimal(double number) { return YAML::Node(fmt::format("{:#}", number)); }

/// Version 8 (RFC 9562). It names the problem, so it stays the same when the tests change.
std::string package_uuid(const Problem& problem) {
  const auto digits = [&](int half) {
    return to_hex(hash_bytes(fmt::format("gridjudge {} {}", problem.id, half)));
  };
  const std::string high = digits(1);
  const std::string low = digits(2);
  return fmt::format("{}-{}-8{}-8{}-{}", high.substr(0, 8), high.substr(8, 4), high.substr(13),
                     low.substr(1, 3), low.substr(4));
}

/// The legacy format has "A, B and C" where 2025-09 has a list.
Words authors_in(std::string text) {
  text = with_each_replaced(text, " and ", ",");
  text = with_each_replaced(text, " & ", ",");
  text = with_each_replaced(text, ",", "\n");
  Words authors;
  for (std::string_view rest = text; !rest.empty();) authors.emplace_back(trim(take_line(rest)));
  std::erase(authors, "");
  return authors;
}

std::string commented_out(std::string_view text) {
  std::string comment;
  while (!text.empty()) comment += fmt::format("# {}\n", take_line(text));
  return comment;
}

/// The comments before the first key, where a notice of copyright would be.
std::string opening_comment(std::string_view text) {
  std::string comment;
  while (!text.empty()) {
    const std::string_view line = trim(take_line(text));
    if (line.empty() || line == "---") continue;
    if (!line.starts_with('#')) break;
    comment.append(line) += '\n';
  }
  return comment;
}

class SettingsConverter {
 public:
  SettingsConverter(Conversion& conversion, const ProblemNames& names)
      : conversion_(conversion),
        stated_(conversion.package.metadata),
        file_(conversion.package.folder / "problem.yaml"),
        old_(YamlField::read(file_)) {
    conversion.to_legacy ? write_legacy_name(names) : write_2025_name(names);
    fresh_["uuid"] =
        old_["uuid"] ? yaml_copy(old_["uuid"]) : YAML::Node(package_uuid(conversion.problem));
    for (const auto& [key, value] : old_.entries()) {
      const bool is_written_anew = is_among(key, {"problem_format_version", "name", "uuid", "type",
                                                  "validation", "validator_flags", "limits"});
      if (!value || is_written_anew) continue;
      conversion.to_legacy ? write_legacy_key(key, value) : write_2025_key(key, value);
    }
    write_limits();
  }

  std::string text(const Words& validator_flags) && {
    if (conversion_.to_legacy && !conversion_.package.output_validator.empty())
      fresh_["validation"] = "custom";
    if (!validator_flags.empty())
      fresh_["validator_flags"] = yaml_text(fmt::to_string(fmt::join(validator_flags, " ")));
    // Both comments stand at the top, where a later export keeps them.
    const std::string old_comment =
        fs::exists(file_) ? opening_comment(read_settings_file(file_)) : "";
    return old_comment + comment_on_unplaced() + yaml_file(fresh_);
  }

 private:
  std::string comment_on_unplaced() {
    if (unplaced_.size() == 0) return "";
    Words keys;
    for (const auto& entry : unplaced_) keys.push_back(entry.first.Scalar());
    conversion_.result.warnings.push_back(fmt::format(
        "this version of the format cannot express all of {}; problem.yaml keeps that in a comment",
        fmt::join(keys, ", ")));
    return fmt::format("# This version of the format cannot express all of this:\n{}\n",
                       commented_out(yaml_file(unplaced_)));
  }

  void write_2025_name(const ProblemNames& names) {
    fresh_["problem_format_version"] = "2025-09";
    if (names.size() == 1 && names.contains("en")) {
      fresh_["name"] = yaml_text(names.at("en"));
      return;
    }
    for (const auto& [language, name] : names) fresh_["name"][language] = yaml_text(name);
  }

  /// The names in other languages are in the LaTeX statements, where there are such.
  void write_legacy_name(const ProblemNames& names) {
    const auto main = names.contains("en") ? names.find("en") : names.begin();
    const std::string& name = stated_.name.empty() ? main->second : stated_.name;
    fresh_["name"] = yaml_text(name);
    for (const auto& [language, other] : names) {
      const std::string statement = fmt::format("problem_statement/problem.{}.tex", language);
      if (other != name && !conversion_.result.files.contains(statement))
        unplaced_["name"][language] = yaml_text(other);
    }
  }

  void write_2025_key(const std::string& key, const YamlField& value) {
    if (key == "author") {
      Words authors;
      for (const YamlField& item : value.items())
        authors = joined(authors, authors_in(item.text()));
      if (!authors.empty()) fresh_["credits"]["authors"] = yaml_list(authors);
    } else if (key == "source" && old_["source_url"]) {
      fresh_[key]["name"] = yaml_text(value.text());
      fresh_[key]["url"] = yaml_text(old_["source_url"].text());
    } else if (key == "keywords" || (key == "languages" && !stated_.languages.empty())) {
      fresh_[key] = yaml_list(value.words());
    } else if (key == "grading" || (key == "source_url" && !old_["source"])) {
      unplaced_[key] = yaml_copy(value);
    } else if (key != "source_url") {
      fresh_[key] = yaml_copy(value);
    }
  }

  void write_legacy_key(const std::string& key, const YamlField& value) {
    if (key == "credits") {
      write_author(value);
    } else if (key == "source" && (value.is_map() || value.is_list())) {
      write_source(value);
    } else if (key == "keywords" && value.is_list()) {
      Words keywords = value.words();
      for (std::string& keyword : keywords) std::ranges::replace(keyword, ' ', '-');
      fresh_[key] = yaml_text(fmt::to_string(fmt::join(keywords, " ")));
    } else if (is_among(key, {"author", "source", "source_url", "license", "rights_owner",
                              "keywords", "grading"})) {
      fresh_[key] = yaml_copy(value);
    } else {
      unplaced_[key] = yaml_copy(value);
    }
  }

  void write_author(const YamlField& credits) {
    const YamlField authors = credits.is_map() ? credits["authors"] : credits;
    bool is_all = !credits.is_map() || (authors && credits.entries().size() == 1);
    Words names;
    for (const YamlField& person : authors.items()) {
      names.push_back((person.is_map() ? person["name"] : person).text());
      if (!person.is_map()) continue;
      if (person["email"]) names.back() += fmt::format(" <{}>", person["email"].text());
      is_all &= !person["orcid"] && !person["kattis"];
    }
    if (!names.empty()) fresh_["author"] = yaml_text(fmt::to_string(fmt::join(names, ", ")));
    if (!is_all) unplaced_["credits"] = yaml_copy(credits);
  }

  /// All the sources are named, but only one can have a link.
  void write_source(const YamlField& sources) {
    Words names;
    Words links;
    for (const YamlField& source : sources.items()) {
      names.push_back((source.is_map() ? source["name"] : source).text());
      if (source.is_map() && source["url"]) links.push_back(source["url"].text());
    }
    fresh_["source"] = yaml_text(fmt::to_string(fmt::join(names, ", ")));
    if (!links.empty()) fresh_["source_url"] = yaml_text(links[0]);
    if (links.size() > 1) unplaced_["source"] = yaml_copy(sources);
  }

  void write_limits() {
    const YamlField old = old_["limits"];
    YAML::Node limits(YAML::NodeType::Map);
    // The margins decide a limit that is inferred, and the two versions differ in their defaults.
    bool needs_margins = !stated_.time_seconds;
    for (const auto& [key, value] : old.entries()) {
      if (!value || key == "time_limit") continue;
      if (is_among(key, {"time_multiplier", "time_safety_margin", "time_multipliers"})) {
        needs_margins = true;
      } else if (!conversion_.to_legacy ||
                 !is_among(key, {"time_resolution", "validation_passes"})) {
        limits[key] = YAML::Node(value.resolved_text());
      } else if (!stated_.time_seconds || key != "time_resolution") {
        unplaced_["limits"][key] = yaml_copy(value);
      }
    }
    if (needs_margins && conversion_.to_legacy) {
      limits["time_multiplier"] = fmt::to_string(stated_.accepted_margin);
      limits["time_safety_margin"] = fmt::to_string(stated_.too_slow_margin);
    } else if (needs_margins) {
      limits["time_multipliers"]["ac_to_time_limit"] = yaml_decimal(stated_.accepted_margin);
      limits["time_multipliers"]["time_limit_to_tle"] = yaml_decimal(stated_.too_slow_margin);
    }
    if (stated_.time_seconds && !conversion_.to_legacy) {
      limits["time_limit"] = yaml_decimal(*stated_.time_seconds);
      // The limit must be a multiple of the resolution.
      if (std::abs(std::remainder(*stated_.time_seconds, stated_.time_resolution)) > 1e-9)
        limits["time_resolution"] = yaml_decimal(*stated_.time_seconds);
    }
    if (limits.size() > 0) fresh_["limits"] = limits;
  }

  Conversion& conversion_;
  const Metadata& stated_;
  fs::path file_;
  YamlField old_;
  YAML::Node fresh_{YAML::NodeType::Map};
  YAML::Node unplaced_{YAML::NodeType::Map};
};

/// The legacy problem.yaml has no key for a time limit, so it is here. DOMjudge's other keys, such
/// as the balloon's colour, stay as they are.
std::string domjudge_settings(const Conversion& conversion, const fs::path& old_file) {
  const std::optional<double>& seconds = conversion.package.metadata.time_seconds;
  std::string text = conversion.to_legacy && seconds ? fmt::format("timelimit={}\n", *seconds) : "";
  const std::string old = fs::exists(old_file) ? read_settings_file(old_file) : "";
  for (std::string_view rest = old; !rest.empty();) {
    const std::string_view line = take_line(rest);
    if (in_lower_case(trim(line.substr(0, line.find('=')))) != "timelimit")
      text.append(line) += '\n';
  }
  return text;
}

}  // namespace

void convert_settings(Conversion& conversion, const ProblemNames& names,
                      const Words& validator_flags) {
  constexpr const char* kDomjudgeFile = "domjudge-problem.ini";
  for (const char* name : {"problem.yaml", kDomjudgeFile, ".timelimit"})
    conversion.source.erase(name);
  std::string settings = SettingsConverter(conversion, names).text(validator_flags);
  conversion.result.files["problem.yaml"] = std::move(settings);
  settings = domjudge_settings(conversion, conversion.package.folder / kDomjudgeFile);
  if (!is_blank(settings)) conversion.result.files[kDomjudgeFile] = std::move(settings);
}

}  // namespace gridjudge
