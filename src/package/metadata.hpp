#pragma once

#include <map>

#include "core/system/child_process.hpp"
#include "judge/verdict/validator.hpp"
#include "package/origin.hpp"

namespace gridjudge {

/// The largest limits that a package may state.
inline constexpr double kMostSeconds = 3600;
inline constexpr double kMostMegabytes = 1 << 20;

/// What problem.yaml and DOMjudge's two files say. Both versions of the format map onto it.
struct Metadata {
  /// The drafts that led to 2025-09 are read as it is, but may still describe groups the old way.
  enum class Version : std::uint8_t { legacy, draft, v2025 };

  Version version = Version::legacy;
  Origin origin = Origin::kattis;
  std::string name;  ///< Of several, the English one, or else the first.
  bool is_scoring = false;
  bool lower_is_better = false;
  bool has_own_validator = false;
  bool validator_may_score = false;
  Protocol protocol;
  Words validator_flags;
  std::string validator_flags_place;

  std::optional<double> time_seconds;
  std::string time_source;  ///< The file that gave it.
  double time_resolution = 1;
  double accepted_margin = 2;    ///< The least ratio of time limit to slowest accepted run.
  double too_slow_margin = 1.5;  ///< The least ratio of a run that must time out to the limit.
  std::optional<std::uint64_t> memory_mb;
  std::optional<std::uint64_t> output_mb;
  std::optional<std::uint64_t> code_kib;
  std::optional<double> build_seconds;
  std::optional<std::uint64_t> build_memory_mb;
  Limits validator_limits = kValidatorLimits;

  Words languages;                               ///< Kattis's codes; empty if all are allowed.
  std::map<std::string, std::string> constants;  ///< By "NAME" and "NAME.VARIANT".
  std::vector<std::string> warnings;

  // What another format has in other ways than Kattis's.
  std::string main_solution;  ///< The example that is to give the answers, if one is named.
  bool validators_accept_with_zero = false;
  bool judges_as_baekjoon = false;  ///< With its way to compare outputs, and its allowances.

  bool is_translated() const { return origin != Origin::kattis; }
  bool is_legacy() const { return version == Version::legacy; }
  /// Replaces each {{NAME}} that is a constant.
  void fill_in_constants(std::string& text) const;
};

class YamlField;
/// What problem.yaml alone says.
Metadata metadata_in(const YamlField& root);
Metadata read_metadata(const fs::path& package);

}  // namespace gridjudge
