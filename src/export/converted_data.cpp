#include <algorithm>
#include <array>

#include <fmt/ranges.h>

#include "core/files/path_parts.hpp"
#include "core/text/characters.hpp"
#include "core/text/display.hpp"
#include "core/text/encoding.hpp"
#include "dataset/exported_name.hpp"
#include "export/conversion.hpp"
#include "export/yaml_writer.hpp"
#include "package/package_files.hpp"

namespace gridjudge {
namespace {

class DataConverter {
 public:
  explicit DataConverter(Conversion& conversion)
      : conversion_(conversion),
        package_(conversion.package),
        files_(conversion.take({"data/"})),
        usual_(settings_of_new_case(package_)),
        group_file_(conversion.to_legacy ? "testdata.yaml" : "test_group.yaml") {
    for (const CaseSettings& own : package_.data.cases) {
      if (own.validator_arguments != usual_.validator_arguments || !own.arguments.empty())
        refuse_feature(package_.folder.native(), "an export with validators' flags by group");
    }
  }

  /// The samples are read from the files, as the package that a dataset carries lists no cases.
  void convert_samples() {
    Words names;
    for (const auto& file : files_) {
      const fs::path name = fs::path(file.first).lexically_relative("data");
      if (is_sample_name(file.first) && name.extension() == ".in" && is_named_for_kattis(name))
        names.push_back(name.parent_path() / name.stem());
    }
    if (names.empty()) return;
    std::ranges::sort(names, natural_less);
    of_samples_ = read_test_data(package_.folder, package_.metadata, names).cases[0];
    for (const std::string& name : names) convert_sample(name);
  }

  /// For a dataset that is the package itself.
  void convert_secret_cases(const Dataset& dataset) {
    for (const fs::path& name : package_files_below(package_.folder, "data/secret")) {
      if (!is_among(name.extension().native(), {".in", ".ans"}))
        files_.emplace(name, read_file(package_.folder / name, kCaseFileLimit));
    }
    const std::vector<CaseFiles>& cases = dataset.files();
    for (std::size_t index = 0; index < cases.size(); ++index) {
      const std::string& name = cases[index].name;
      if (name.starts_with("data/secret/"))
        convert_case(name, "data/secret/" + exported_name(index, cases.size(), name));
    }
  }

  Words convert_groups() && {
    const bool has_legacy_groups =
        package_.metadata.is_legacy() || std::ranges::any_of(files_, [](const auto& file) {
          return file_part(file.first) == "testdata.yaml";
        });
    const bool keeps_form =
        has_legacy_groups == conversion_.to_legacy && !package_.metadata.is_translated();
    if (package_.metadata.judges_as_baekjoon && package_.output_validator.empty())
      of_samples_.validator_arguments = usual_.validator_arguments = {"case_sensitive"};
    for (auto& [name, text] : files_) convert_other_file(name, std::move(text), keeps_form);
    if (keeps_form) return package_.metadata.validator_flags;
    write_arguments("sample", of_samples_);
    write_arguments("secret", usual_);
    return conversion_.to_legacy ? as_legacy_flags(usual_.validator_arguments) : Words();
  }

 private:
  std::string take_text(const std::string& name) {
    return with_unix_lines(decode_text(std::move(files_.extract(name).mapped())));
  }

  void convert_sample(std::string name) {
    const Rules& rules = conversion_.problem.rules;
    const std::string path = "data/" + name;
    name = sample_name(name);
    const std::string input = take_text(path + ".in");
    if (!rules.is_valid(input)) {
      files_.erase(path + ".ans");
      return conversion_.leave_out(path + ".in", "an input validator rejects it");
    }
    // The stored answer is kept, because the statement may explain it, and the solution may print
    // another right one.
    const std::string answer = files_.contains(path + ".ans")
                                   ? take_text(path + ".ans")
                                   : as_printed(rules.answer(input, Method::engine));
    conversion_.result.samples.push_back({name, rules.exact_layout(input), answer});
    convert_case(path, "data/sample/" + name);
  }

  void convert_case(const std::string& old_path, const std::string& new_path) {
    FileTexts& fresh = conversion_.result.case_files[new_path];
    const auto carry = [&](std::initializer_list<const char*> extensions) {
      for (const char* extension : extensions) {
        if (auto file = files_.extract(old_path + extension))
          fresh[extension] = std::move(file.mapped());
      }
    };
    carry({".png", ".jpg", ".jpeg", ".svg", ".interaction"});
    if (conversion_.to_legacy) {
      carry({".hint", ".desc"});
      split_case_settings(old_path, fresh);
    } else {
      carry({".out", ".in.statement", ".ans.statement", ".in.download", ".ans.download"});
      if (!package_.metadata.is_legacy()) carry({".yaml"});
      if (!fresh.contains(".yaml")) join_case_notes(old_path, fresh);
    }
  }

  /// The legacy format has a file for each note that 2025-09 keeps in the case's YAML file.
  static constexpr std::array<std::pair<const char*, const char*>, 2> kNotes{
      {{"hint", ".hint"}, {"description", ".desc"}}};

  void split_case_settings(const std::string& path, FileTexts& fresh) {
    if (package_.metadata.is_legacy() || files_.erase(path + ".yaml") == 0) return;
    for (const auto& [key, value] : YamlField::read(package_.folder / (path + ".yaml")).entries()) {
      const auto is_its_key = [&key = key](const auto& note) { return key == note.first; };
      const auto* const note = std::ranges::find_if(kNotes, is_its_key);
      if (!value) continue;
      if (note == kNotes.end()) {
        conversion_.find_no_place_for(fmt::format("{} in {}.yaml", key, path));
      } else {
        fresh[note->second] = fmt::format("{}\n", trim(value.text()));
      }
    }
  }

  void join_case_notes(const std::string& path, FileTexts& fresh) {
    YAML::Node notes(YAML::NodeType::Map);
    for (const auto& [key, extension] : kNotes) {
      if (files_.erase(path + extension) > 0)
        notes[key] = yaml_text(trim(read_settings_file(package_.folder / (path + extension))));
    }
    if (notes.size() > 0) fresh[".yaml"] = yaml_file(notes);
  }

  void convert_other_file(const std::string& name, std::string text, bool keeps_form) {
    const bool is_judged = name.starts_with("data/sample/") || name.starts_with("data/secret/");
    const bool is_group_file = is_among(file_part(name), {"testdata.yaml", "test_group.yaml"});
    const bool is_top = is_among(folder_part(name), {"data/", "data/sample/", "data/secret/"});
    if (is_group_file && is_top && !keeps_form) {
      name_keys_beside_arguments(name);
    } else if (is_group_file && is_top) {
      if (conversion_.to_legacy) package_.metadata.fill_in_constants(text);
      conversion_.place(name, name, std::move(text));
    } else if (is_group_file && is_judged) {
      conversion_.leave_out(name, "the export's cases are in no groups");
    } else if (is_judged || conversion_.to_legacy || (is_group_file && !keeps_form)) {
      conversion_.find_no_place_for(name);
    } else {
      conversion_.place(name, name, std::move(text));
    }
  }

  void name_keys_beside_arguments(const std::string& name) {
    const auto fill_in = [&](std::string& text) { package_.metadata.fill_in_constants(text); };
    for (const auto& [key, value] : YamlField::read(package_.folder / name, fill_in).entries()) {
      if (value && !key.starts_with("input_validator_") && !key.starts_with("output_validator_"))
        conversion_.find_no_place_for(fmt::format("{} in {}", key, name));
    }
  }

  /// The legacy format splits its flags at spaces.
  Words as_legacy_flags(const Words& words) const {
    for (const std::string& word : words) {
      if (std::string_view rest = word; word.empty() || take_token(rest) != word)
        refuse_feature(package_.folder.native(),
                       "a legacy export with spaces in a validator's flag");
    }
    return words;
  }

  void write_arguments(const std::string& group, const CaseSettings& settings) {
    const Words& for_all = settings.arguments_for_input_validators;
    const auto& by_name = settings.arguments_by_input_validator;
    YAML::Node keys(YAML::NodeType::Map);
    if (conversion_.to_legacy) {
      const auto flags = [&](const Words& words) {
        return yaml_text(fmt::to_string(fmt::join(as_legacy_flags(words), " ")));
      };
      if (settings.validator_arguments != usual_.validator_arguments)
        conversion_.find_no_place_for("the output validator's own flags for " + group);
      if (!for_all.empty()) keys["input_validator_flags"] = flags(for_all);
      if (by_name.size() == 1) {
        keys["input_validator_flags"]["name"] = yaml_text(by_name.begin()->first);
        keys["input_validator_flags"]["flags"] = flags(by_name.begin()->second);
      } else if (!by_name.empty()) {
        conversion_.find_no_place_for("the arguments for several input validators of " + group);
      }
    } else {
      if (!for_all.empty()) keys["input_validator_args"] = yaml_list(for_all);
      for (const auto& [name, own] : by_name) keys["input_validator_args"][name] = yaml_list(own);
      if (!settings.validator_arguments.empty())
        keys["output_validator_args"] = yaml_list(settings.validator_arguments);
    }
    if (keys.size() > 0)
      conversion_.result.files[fmt::format("data/{}/{}", group, group_file_)] = yaml_file(keys);
  }

  Conversion& conversion_;
  const Package& package_;
  FileTexts files_;  ///< Those below data/ that no step has taken yet.
  CaseSettings usual_;
  CaseSettings of_samples_ = usual_;
  std::string_view group_file_;
};

}  // namespace

Words convert_data(Conversion& conversion, const Dataset& dataset) {
  DataConverter converter(conversion);
  converter.convert_samples();
  if (fs::equivalent(dataset.folder(), conversion.package.folder))
    converter.convert_secret_cases(dataset);
  return std::move(converter).convert_groups();
}

}  // namespace gridjudge
