#include "package/test_data.hpp"

#include <algorithm>

#include "core/hash.hpp"
#include "package/scoring.hpp"

namespace gridjudge {
namespace {

constexpr std::string_view kOldSettings = "testdata.yaml";
constexpr std::string_view kNewSettings = "test_group.yaml";

/// The cases as a tree of folders, each in the order of its members' names.
Group tree_of(const Words& names) {
  std::vector<std::pair<fs::path, std::size_t>> sorted;
  for (const std::string& name : names) sorted.emplace_back(name, sorted.size());
  std::ranges::sort(sorted);
  Group root;
  for (const auto& [name, index] : sorted) {
    Group* group = &root;
    for (const fs::path& part : name.parent_path()) {
      const std::string folder = group->name / part;
      std::vector<Group>& members = group->members;
      if (members.empty() || members.back().case_index || members.back().name != folder)
        members.push_back({.name = folder});
      group = &members.back();
    }
    group->members.push_back({.name = name, .case_index = index});
  }
  return root;
}

class SettingsReader {
 public:
  SettingsReader(const fs::path& package, const Metadata& metadata, std::size_t cases)
      : folder_(package / "data"), metadata_(metadata), cases_(cases) {}

  const std::vector<CaseSettings>& read_settings(const Group& root) {
    is_old_ = metadata_.is_legacy() ||
              (metadata_.version == Metadata::Version::draft && has_old_settings(root));
    read_group(root, {.validator_arguments = metadata_.validator_flags,
                      .validator_arguments_place = metadata_.validator_flags_place});
    return cases_;
  }

  TestData read(Group root) && {
    read_settings(root);
    const std::vector<CaseWorth> worths =
        (is_old_ ? score_as_legacy : score_as_2025)(root, {settings_, metadata_, cases_.size()});
    for (std::size_t index = 0; index < cases_.size(); ++index) cases_[index].worth = worths[index];
    return {std::move(cases_), std::move(root), is_old_, checksum_};
  }

 private:
  bool has_old_settings(const Group& group) const {
    return !group.case_index &&
           (fs::exists(folder_ / group.name / kOldSettings) ||
            std::ranges::any_of(group.members, [&](auto& part) { return has_old_settings(part); }));
  }

  YamlField read_file(const fs::path& file) {
    return YamlField::read(file, [&](std::string& text) {
      metadata_.fill_in_constants(text);
      checksum_ = hash_bytes(to_hex(checksum_) + text);
    });
  }

  void read_group(const Group& group, CaseSettings inherited) {
    const fs::path folder = folder_ / group.name;
    const auto [own, other] =
        is_old_ ? std::pair(kOldSettings, kNewSettings) : std::pair(kNewSettings, kOldSettings);
    if (fs::exists(folder / other)) {
      throw UsageError("{}: this belongs to the other problem_format_version; this package's is {}",
                       (folder / other).string(), own);
    }
    if (fs::exists(folder / own)) {
      const YamlField& file = settings_.emplace(group.name, read_file(folder / own)).first->second;
      is_old_ ? take_old_keys(file, inherited) : take_group_keys(file, inherited);
    }
    for (const Group& member : group.members) {
      member.case_index ? read_case(member, inherited) : read_group(member, inherited);
    }
  }

  void read_case(const Group& leaf, const CaseSettings& inherited) {
    CaseSettings& settings = cases_[*leaf.case_index] = inherited;
    if (metadata_.is_legacy()) return;
    if (const fs::path files = folder_ / (leaf.name + ".files"); fs::exists(files))
      refuse_feature(files.native(), "files beside a case's input (.files)");
    const YamlField file = read_file(folder_ / (leaf.name + ".yaml"));
    file.allow_keys({"args", "input_validator_args", "output_validator_args",
                     "input_visualizer_args", "output_visualizer_args", "full_feedback", "hint",
                     "description"});
    take_arguments(file, settings);
  }

  void take_old_keys(const YamlField& file, CaseSettings& settings) const {
    file.allow_keys({"on_reject", "grading", "grader_flags", "input_validator_flags",
                     "output_validator_flags", "accept_score", "reject_score", "range"});
    if (const YamlField flags = file["output_validator_flags"]) {
      settings.validator_arguments = metadata_.validator_flags;
      std::ranges::copy((flags.is_map() ? flags["flags"] : flags).words(),
                        std::back_inserter(settings.validator_arguments));
      settings.validator_arguments_place = flags.place();
    }
    if (const YamlField flags = file["input_validator_flags"]) {
      settings.arguments_for_input_validators = flags.is_map() ? Words() : flags.words();
      settings.arguments_by_input_validator.clear();
      if (flags.is_map())
        settings.arguments_by_input_validator[flags["name"].text()] = flags["flags"].words();
    }
  }

  static void take_group_keys(const YamlField& file, CaseSettings& settings) {
    for (const char* key : {"static_validation_score", "static_validator_args"}) {
      if (file[key]) file[key].refuse("a static validator");
    }
    file.allow_keys({"max_score", "score_aggregation", "require_pass", "args",
                     "input_validator_args", "output_validator_args", "input_visualizer_args",
                     "output_visualizer_args", "full_feedback", "description"});
    take_arguments(file, settings);
  }

  static void take_arguments(const YamlField& file, CaseSettings& settings) {
    if (const YamlField words = file["args"]) settings.arguments = words.words();
    if (const YamlField words = file["output_validator_args"]) {
      settings.validator_arguments = words.words();
      settings.validator_arguments_place = words.place();
    }
    if (const YamlField words = file["input_validator_args"]) {
      settings.arguments_for_input_validators = words.is_map() ? Words() : words.words();
      settings.arguments_by_input_validator.clear();
      if (!words.is_map()) return;
      for (const auto& [name, own] : words.entries())
        settings.arguments_by_input_validator[name] = own.words();
    }
  }

  fs::path folder_;
  const Metadata& metadata_;
  bool is_old_ = true;
  std::uint64_t checksum_ = 0;
  GroupFiles settings_;
  std::vector<CaseSettings> cases_;
};

}  // namespace

TestData read_test_data(const fs::path& package, const Metadata& metadata, const Words& names) {
  return SettingsReader(package, metadata, names.size()).read(tree_of(names));
}

CaseSettings read_secret_settings(const fs::path& package, const Metadata& metadata) {
  return SettingsReader(package, metadata, 1).read_settings(tree_of({"secret/.new"})).at(0);
}

}  // namespace gridjudge
