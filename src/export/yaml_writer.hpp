#pragma once

// yaml-cpp forgets which values were in quotes, and would turn the text "1.0" into a number. The
// nodes that are made here remember it.

#include <yaml-cpp/yaml.h>

#include "package/yaml.hpp"

namespace gridjudge {

/// A value that is text whatever it looks like.
YAML::Node yaml_text(std::string_view text);
YAML::Node yaml_list(const Words& texts);
/// The field as it was written, with its aliases and merges resolved.
YAML::Node yaml_copy(const YamlField& field);

/// The node as a file's text.
std::string yaml_file(const YAML::Node& node);

}  // namespace gridjudge
