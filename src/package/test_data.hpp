#pragma once

#include "judge/verdict/groups.hpp"
#include "package/metadata.hpp"

namespace gridjudge {

/// What the YAML files under data/ say of one case.
struct CaseSettings {
  Words arguments;  ///< For the submission.
  Words validator_arguments;
  std::string validator_arguments_place;
  Words arguments_for_input_validators;
  std::map<std::string, Words> arguments_by_input_validator;
  CaseWorth worth;
};

struct TestData {
  std::vector<CaseSettings> cases;  ///< In the order of the names that were given.
  Group groups;
  bool has_legacy_groups = true;  ///< They are described in testdata.yaml.
  std::uint64_t checksum = 0;     ///< Of the files that were read.
};

/// Reads the settings of the cases with these names, such as "secret/small/1".
TestData read_test_data(const fs::path& package, const Metadata& metadata, const Words& names);

/// Those that a new case in data/secret would have.
CaseSettings read_secret_settings(const fs::path& package, const Metadata& metadata);

}  // namespace gridjudge
