#pragma once

// The default rules of scoring, by which each version's settings become a tree of Groups.

#include "judge/verdict/groups.hpp"
#include "package/metadata.hpp"
#include "package/yaml.hpp"

namespace gridjudge {

/// The settings files that exist, by the name of their group.
using GroupFiles = std::map<std::string, YamlField>;

struct ScoringSource {
  const GroupFiles& files;
  const Metadata& metadata;
  std::size_t cases;
};

// Each gives the folders of `root` their rules, and returns what each case is worth.
std::vector<CaseWorth> score_as_legacy(Group& root, const ScoringSource& source);
std::vector<CaseWorth> score_as_2025(Group& root, const ScoringSource& source);

}  // namespace gridjudge
