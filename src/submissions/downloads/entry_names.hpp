#pragma once

// What course tools write into the names of a download's entries.

#include <optional>
#include <string>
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

/// Reads the names of a download together, because one alone can resemble a tool's by chance.
/// An ordinary name gives nothing.
EntryNames read_entry_names(const std::vector<std::string>& entries);

}  // namespace gridjudge
