#include "export/yaml_writer.hpp"

namespace gridjudge {
namespace {

constexpr const char* kQuotedTag = "!";

/// `room` bounds the work, as an alias may stand for a map that holds the alias itself.
YAML::Node copy_within(const YamlField& field, int& room) {
  if (--room < 0) field.reject("fewer values, with no alias inside what it stands for");
  YAML::Node copy;
  if (field.is_map()) {
    copy = YAML::Node(YAML::NodeType::Map);
    for (const auto& [key, value] : field.entries()) copy[key] = copy_within(value, room);
  } else if (field.is_list()) {
    copy = YAML::Node(YAML::NodeType::Sequence);
    for (const YamlField& item : field.items()) copy.push_back(copy_within(item, room));
  } else if (field) {
    copy = field.is_plain() ? YAML::Node(field.text()) : yaml_text(field.text());
  }
  return copy;
}

void emit_node(const YAML::Node& node, YAML::Emitter& out) {
  if (node.IsMap()) {
    out << YAML::BeginMap;
    for (const auto& entry : node) {
      // Without quotes, the code of Norwegian would be read as the value false.
      bool as_boolean = false;
      if (YAML::convert<bool>::decode(entry.first, as_boolean)) out << YAML::DoubleQuoted;
      out << entry.first.Scalar();
      emit_node(entry.second, out);
    }
    out << YAML::EndMap;
  } else if (node.IsSequence()) {
    out << YAML::BeginSeq;
    for (const YAML::Node& item : node) emit_node(item, out);
    out << YAML::EndSeq;
  } else if (node.IsScalar()) {
    if (node.Tag() == kQuotedTag) out << YAML::DoubleQuoted;
    out << node.Scalar();
  } else {
    out << YAML::Null;
  }
}

}  // namespace

YAML::Node yaml_text(std::string_view text) {
  YAML::Node node{std::string(text)};
  node.SetTag(kQuotedTag);
  return node;
}

YAML::Node yaml_list(const Words& texts) {
  YAML::Node list(YAML::NodeType::Sequence);
  for (const std::string& text : texts) list.push_back(yaml_text(text));
  return list;
}

YAML::Node yaml_copy(const YamlField& field) {
  int room = 2000;
  return copy_within(field, room);
}

std::string yaml_file(const YAML::Node& node) {
  YAML::Emitter out;
  emit_node(node, out);
  return std::string(out.c_str(), out.size()) + '\n';
}

}  // namespace gridjudge
