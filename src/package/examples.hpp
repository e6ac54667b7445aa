#pragma once

// The example submissions of a package, and what is expected of each.

#include <bitset>

#include "judge/verdict/groups.hpp"
#include "package/metadata.hpp"

namespace gridjudge {

/// A set of the format's four verdicts; by default, of all.
class VerdictSet {
 public:
  static constexpr std::array<std::string_view, 4> kNames{"AC", "WA", "TLE", "RTE"};

  VerdictSet() { members_.set(); }
  explicit VerdictSet(const Words& names);

  /// The format counts MLE as RTE. Endless output ends as WA, TLE or RTE, depending on the judge,
  /// so OLE is in a set that has any of those.
  bool has(Verdict verdict) const;
  std::string text() const;  ///< "WA or TLE"
  bool operator==(const VerdictSet&) const = default;

 private:
  std::bitset<kNames.size()> members_;
};

struct Expectation {
  enum class Bound : std::uint8_t { none, lower, upper };

  std::string cases;  ///< A pattern for names below data/; empty for all.
  VerdictSet permitted;
  VerdictSet required;
  std::optional<ScoreRange> score;
  std::string message;        ///< Some case's message for the judge must hold it.
  Bound bound = Bound::none;  ///< Whether its slowest run bounds the time limit, and from where.

  /// `name` is that of a case or a group, below data/.
  bool covers(const std::string& name) const;
};

struct Example {
  std::string name;  ///< Such as "accepted/greedy.cpp".
  fs::path path;
  std::string language;  ///< Kattis's code, where submissions.yaml gives one.
  std::string entry_point;
  std::vector<Expectation> expectations;  ///< Empty if its folder stands for no verdict.
  /// Set in the legacy format, where only the submission's own verdict must be as expected. An
  /// unexpected verdict on a single case is then a warning.
  std::optional<VerdictSet> verdict;

  bool is_in(std::string_view folder) const { return fs::path(name).parent_path() == folder; }
};

/// The accepted ones come first.
std::vector<Example> read_examples(const fs::path& package, const Metadata& metadata);

/// The files and folders in `folder` that the format does not ignore, by name.
std::vector<fs::path> visible_entries(const fs::path& folder);
/// The same, for a folder that is read whole. A pipe, a socket, a device or a link to a folder
/// above it is a UsageError, because reading it might never end.
std::vector<fs::path> package_entries(const fs::path& folder);

}  // namespace gridjudge
