#include "submissions/downloads/entry_names.hpp"

#include <set>

#include "submissions/downloads/canvas_names.hpp"

namespace gridjudge {
namespace {

/// NAME_ID_assignsubmission_PLUGIN is a folder, and NAME_ID_assignsubmission_PLUGIN_NAME a file.
std::optional<EntryName> read_moodle_name(std::string_view entry) {
  // The default group has no id.
  static const std::regex form(R"((([^/]+?)(?:_(\d+))?)_assignsubmission_[a-z0-9]+(?:_([^/]*))?)");
  NameMatch match;
  if (entry.find("_assignsubmission_") == entry.npos || !name_matches(entry, form, match)) {
    return {};
  }
  return {{match.str(1), match.str(2), match.str(3), false, match.str(4)}};
}

/// ASSIGNMENT_USER_attempt_TIME.txt is a receipt, and ASSIGNMENT_USER_attempt_TIME_NAME a file.
void read_blackboard_names(const std::vector<std::string>& entries, EntryNames& names) {
  static const std::regex form(R"(([^/]+?)_([^_]+)_(\d{4}(?:-\d\d){5})(?:\.txt|_([^/]+)))");
  const std::set<std::string_view> all(entries.begin(), entries.end());
  for (std::size_t index = 0; index < entries.size(); ++index) {
    NameMatch match;
    if (names[index] || !name_matches(entries[index], form, match)) continue;
    const std::string owner = match.str(1);
    const std::size_t last_break = owner.rfind('_');
    if (last_break == std::string::npos) continue;
    // Some sites translate "attempt". With another word, the entry counts only if the download has
    // both a receipt and an attachment whose names start as its name does.
    const std::string start(match[0].first, match[3].second);
    const auto attached = all.lower_bound(start + "_");
    const bool has_receipt =
        all.contains(start + ".txt") && attached != all.end() && attached->starts_with(start + "_");
    if (match[2] != "attempt" && !has_receipt) continue;
    const std::string user = owner.substr(last_break + 1);
    names[index] = {.owner = owner,
                    .student = user,
                    .student_id = user,
                    .original = match[4].matched ? match.str(4) : entries[index],
                    .attempt = match.str(3),
                    .is_receipt = !match[4].matched};
  }
}

}  // namespace

bool name_matches(std::string_view entry, const std::regex& form, NameMatch& match) {
  constexpr std::size_t kLongestName = 512;  // std::regex recurses once a character.
  return entry.size() <= kLongestName && std::regex_match(entry.begin(), entry.end(), match, form);
}

EntryNames read_entry_names(const std::vector<std::string>& entries) {
  EntryNames names;
  names.reserve(entries.size());
  for (const std::string& entry : entries) names.push_back(read_moodle_name(entry));
  read_blackboard_names(entries, names);
  read_canvas_names(entries, names);
  return names;
}

}  // namespace gridjudge
