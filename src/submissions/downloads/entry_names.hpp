#pragma once

// What course tools write into the names of a download's entries.

#include <optional>
#include <regex>
#include <string>
#include <string_view>
#include <vector>

namespace gridjudge {

struct EntryName {
  std::string owner;  ///< Equal for all of one student's entries, and the name of their row.
  std::string student;
  std::string student_id;
  bool late = false;
  std::string original;  ///< What the student called the file. Empty for a folder of the tool's.
  std::string attempt;   ///< A later one sorts after an earlier one.
  bool is_receipt = false;
};

using EntryNames = std::vector<std::optional<EntryName>>;
using NameMatch = std::match_results<std::string_view::const_iterator>;

/// As std::regex_match, but safe for a name of any length. A name may hold a line break, which "."
/// does not match, so forms say "[^/]" for any character.
bool name_matches(std::string_view entry, const std::regex& form, NameMatch& match);

/// Reads the names of a download together, because one alone can resemble a tool's by chance.
/// An ordinary name gives nothing.
EntryNames read_entry_names(const std::vector<std::string>& entries);

}  // namespace gridjudge
