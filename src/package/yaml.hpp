#pragma once

#include <yaml-cpp/node/node.h>

#include <functional>
#include <initializer_list>
#include <optional>

#include "core/system/child_process.hpp"

namespace gridjudge {

/// A value in a YAML file, which may be absent. One of the wrong form is a UsageError that names
/// the file, the line and the column.
class YamlField {
 public:
  using Entries = std::vector<std::pair<std::string, YamlField>>;

  /// A missing file is read as an empty one. `edit` may change its text first.
  static YamlField read(const fs::path& file, const std::function<void(std::string&)>& edit = {});
  /// For a file whose text is at hand.
  static YamlField parse(const fs::path& file, const std::string& text);

  /// False for a key that is missing or has no value.
  explicit operator bool() const;
  bool is_map() const;
  bool is_list() const;

  YamlField operator[](std::string_view key) const;
  /// With those that `<<` takes from other maps.
  Entries entries() const;
  /// A single value counts as a list of one.
  std::vector<YamlField> items() const;
  /// A key that we do not know may ask for anything, so it is refused.
  void allow_keys(std::initializer_list<std::string_view> known) const;

  std::string text() const;
  /// The same, but a number that is spelled as 1_000 or 0x3E8 is given as 1000.
  std::string resolved_text() const;
  /// False for a value in quotes, which is text whatever it looks like.
  bool is_plain() const;
  bool boolean() const;
  double number() const;
  double number_or(double fallback, double min, double max) const;
  /// A list of texts, or one text of words with spaces between them.
  Words words() const;
  /// The place of the value among `choices`.
  std::size_t choice(std::initializer_list<std::string_view> choices) const;

  /// "FILE:LINE:COLUMN"
  std::string place() const;
  [[noreturn]] void reject(std::string_view expected) const;
  /// For a sound request that gridjudge cannot carry out.
  [[noreturn]] void refuse(std::string_view feature) const;

 private:
  YamlField(fs::path file, std::string key, const YAML::Node& node);

  /// The entries, each with its key as a field that can be rejected.
  std::vector<std::pair<YamlField, YamlField>> pairs() const;

  fs::path file_;
  std::string key_;
  /// Shared and constant, because assigning to a YAML::Node changes the document.
  std::shared_ptr<const YAML::Node> node_;
};

/// The text of a small file of settings, with line feeds for its line ends.
std::string read_settings_file(const fs::path& file);

/// Throws the UsageError for what a package asks for at `place` and gridjudge cannot do.
[[noreturn]] void refuse_feature(std::string_view place, std::string_view feature);

}  // namespace gridjudge
