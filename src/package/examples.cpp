#include "package/examples.hpp"

#include <fnmatch.h>

#include <algorithm>

#include <fmt/ranges.h>

#include "dataset/case_files.hpp"
#include "package/yaml.hpp"

namespace gridjudge {
namespace {

using Bound = Expectation::Bound;

/// True if the pattern matches `name` or a folder above it. It may hold * and {a,b}.
bool matches(std::string_view pattern, const std::string& name) {
  std::string extended;
  int depth = 0;
  for (const char letter : pattern) {
    if (letter == '{') {
      extended += "@(";
      ++depth;
    } else if (depth > 0 && (letter == ',' || letter == '}')) {
      extended += letter == ',' ? '|' : ')';
      depth -= letter == '}' ? 1 : 0;
    } else if (letter != ' ') {
      extended += letter;
    }
  }
  for (fs::path path = name; !path.empty(); path = path.parent_path()) {
    if (fnmatch(extended.c_str(), path.c_str(), FNM_PATHNAME | FNM_EXTMATCH) == 0) return true;
  }
  return false;
}

Bound usual_bound(const Expectation& rule) {
  if (rule.required == VerdictSet(Words{"TLE"})) return Bound::upper;
  return rule.permitted.has(Verdict::tle) ? Bound::none : Bound::lower;
}

std::optional<Expectation> rule_of_folder(const std::string& folder) {
  const auto rule = [](const Words& permitted, const Words& required) {
    Expectation made{.permitted = VerdictSet(permitted), .required = VerdictSet(required)};
    made.bound = usual_bound(made);
    return made;
  };
  const Words any{"AC", "WA", "TLE", "RTE"};
  if (folder == "accepted") return rule({"AC"}, any);
  if (folder == "partially_accepted") return rule(any, any);
  if (folder == "rejected") return rule(any, {"WA", "TLE", "RTE"});
  if (folder == "wrong_answer") return rule({"AC", "WA"}, {"WA"});
  if (folder == "time_limit_exceeded") return rule({"AC", "TLE"}, {"TLE"});
  if (folder == "run_time_error") return rule({"AC", "RTE"}, {"RTE"});
  if (folder == "brute_force") return rule({"AC", "TLE", "RTE"}, {"TLE", "RTE"});
  return std::nullopt;
}

/// The legacy format is more lenient, and times only the accepted solutions.
void loosen_for_legacy(Example& example) {
  Expectation& rule = example.expectations.at(0);
  const bool passes = example.is_in("accepted") || example.is_in("partially_accepted");
  example.verdict = passes ? rule_of_folder("accepted")->permitted : rule.required;
  if (example.is_in("time_limit_exceeded")) rule.permitted = VerdictSet({"AC", "WA", "TLE"});
  if (example.is_in("run_time_error")) rule.permitted = VerdictSet();
  if (rule.bound == Bound::lower && !passes) rule.bound = Bound::none;
}

VerdictSet verdicts_from(const YamlField& field) {
  for (const YamlField& name : field.items()) name.choice({"AC", "WA", "TLE", "RTE"});
  return VerdictSet(field.words());
}

/// Takes the keys of an expectation into `rule`, and returns false for any other key.
bool take_key(const std::string& key, const YamlField& value, Expectation& rule) {
  if (key == "permitted") {
    rule.permitted = verdicts_from(value);
  } else if (key == "required") {
    rule.required = verdicts_from(value);
  } else if (key == "message") {
    rule.message = value.text();
  } else if (key == "score") {
    const std::vector<YamlField> ends = value.items();
    if (ends.empty() || ends.size() > 2) value.reject("a number, or a list of two");
    rule.score = {ends.front().number(), ends.back().number()};
  } else {
    return key == "use_for_time_limit";
  }
  return true;
}

/// Adds the expectation that `settings` makes of `rule`, and those that it has for some cases only.
void take_settings(const YamlField& settings, Expectation rule, Example& example) {
  for (const auto& [key, value] : settings.entries()) {
    if (take_key(key, value, rule) || key == "authors" || key == "model_solution") continue;
    if (key == "language") {
      example.language = value.text();
    } else if (key == "entrypoint") {
      example.entry_point = value.text();
    } else if (value.is_map() && rule.cases.empty()) {
      take_settings(value, {.cases = key}, example);
    } else {
      value.reject("a key of submissions.yaml, or a pattern of cases with such keys below it");
    }
  }
  const YamlField use = settings["use_for_time_limit"];
  const std::string word = use ? use.text() : "";
  rule.bound = word == "lower" ? Bound::lower : word == "upper" ? Bound::upper : usual_bound(rule);
  if (use && word != "lower" && word != "upper" && !use.boolean()) rule.bound = Bound::none;
  example.expectations.push_back(std::move(rule));
}

void expect(Example& example, const Metadata& metadata, const YamlField::Entries& patterns) {
  const std::string folder = fs::path(example.name).parent_path();
  std::optional<Expectation> usual = rule_of_folder(folder);
  for (const auto& [pattern, settings] : patterns) {
    if (!matches(pattern, example.name)) continue;
    // A folder's own name changes its usual rule, and any other pattern adds one.
    const auto changed = pattern == folder ? std::exchange(usual, {}) : std::nullopt;
    take_settings(settings, changed.value_or(Expectation()), example);
  }
  if (!usual) return;
  example.expectations.insert(example.expectations.begin(), *usual);
  if (metadata.is_legacy()) loosen_for_legacy(example);
}

}  // namespace

VerdictSet::VerdictSet(const Words& names) {
  for (std::size_t i = 0; i < kNames.size(); ++i)
    members_[i] = std::ranges::count(names, kNames[i]) > 0;
}

bool VerdictSet::has(Verdict verdict) const {
  switch (verdict) {
    case Verdict::ac:
      return members_[0];
    case Verdict::wa:
      return members_[1];
    case Verdict::tle:
      return members_[2];
    case Verdict::re:
    case Verdict::mle:
      return members_[3];
    case Verdict::ole:
      return (members_ >> 1).any();
    default:
      return false;
  }
}

std::string VerdictSet::text() const {
  std::vector<std::string_view> names;
  for (const Verdict verdict : {Verdict::ac, Verdict::wa, Verdict::tle, Verdict::re}) {
    if (has(verdict)) names.push_back(name_of(verdict));
  }
  return fmt::to_string(fmt::join(names, " or "));
}

bool Expectation::covers(const std::string& name) const {
  return cases.empty() || matches(cases, name);
}

std::vector<fs::path> visible_entries(const fs::path& folder) {
  std::vector<fs::path> entries;
  if (!fs::is_directory(folder)) return entries;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    const std::string name = entry.path().filename();
    const bool is_ignored = name.starts_with('.') || name.starts_with('-') || name.ends_with('~');
    if (!is_ignored && name != "__pycache__") entries.push_back(entry);
  }
  if (error) throw_file_error("list the folder", folder, error.value());
  std::ranges::sort(entries);
  return entries;
}

std::vector<fs::path> package_entries(const fs::path& folder) {
  std::vector<fs::path> entries = visible_entries(folder);
  for (const fs::path& entry : entries) {
    refuse_special_file(entry);
    if (fs::is_symlink(entry) && fs::is_directory(entry) &&
        is_within(fs::canonical(folder), fs::canonical(entry)))
      throw UsageError("{}: this links to a folder that holds it; remove the link", entry.string());
  }
  return entries;
}

std::vector<Example> read_examples(const fs::path& package, const Metadata& metadata) {
  const fs::path top = package / "submissions";
  YamlField::Entries patterns;
  if (!metadata.is_legacy()) patterns = YamlField::read(top / "submissions.yaml").entries();
  std::vector<Example> examples;
  for (const fs::path& folder : package_entries(top)) {
    for (const fs::path& path : package_entries(folder)) {
      examples.push_back({.name = folder.filename() / path.filename(), .path = path});
      expect(examples.back(), metadata, patterns);
    }
  }
  std::stable_partition(examples.begin(), examples.end(),
                        [](const Example& each) { return each.is_in("accepted"); });
  return examples;
}

}  // namespace gridjudge
