#include "submissions/downloads/entry_names.hpp"

#include <map>
#include <regex>

#include "core/files/path_parts.hpp"
#include "core/text/characters.hpp"

namespace gridjudge {
namespace {

using NameMatch = std::match_results<std::string_view::const_iterator>;

/// As std::regex_match, but safe for a name of any length. A name may hold a line break, which "."
/// does not match, so forms say "[^/]" for any character.
bool name_matches(std::string_view entry, const std::regex& form, NameMatch& match) {
  constexpr std::size_t kLongestName = 512;  // std::regex recurses once a character.
  return entry.size() <= kLongestName && std::regex_match(entry.begin(), entry.end(), match, form);
}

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

struct CanvasEntry {
  std::size_t index;
  EntryName name;
  std::string attachment;  ///< Its id. Empty for a text entry or a link.
};

std::optional<CanvasEntry> read_canvas_name(std::string_view entry, std::size_t index) {
  static const std::regex anonymous(
      R"((LATE_)?anon_([A-Za-z0-9]+)_(?:(\d+)_([^/]+)|((?:text|link)\.html)))");
  static const std::regex named(
      R"(([^ .]+?)(_LATE|_late)?_([1-9]\d*)_(?:(\d+)_([^/]+)|((?:text|link)\.html)))");
  NameMatch match;
  if (name_matches(entry, anonymous, match)) {
    const std::string owner = "anon_" + match.str(2);
    return {{index,
             {owner, owner, match.str(2), match[1].matched, match.str(4) + match.str(5)},
             match.str(3)}};
  }
  if (!name_matches(entry, named, match)) return {};
  return {{index,
           {match.str(1) + "_" + match.str(3), match.str(1), match.str(3), match[2].matched,
            match.str(5) + match.str(6)},
           match.str(4)}};
}

/// A name such as "team_1" ends in a number, which was first taken for the user's id. This makes it
/// part of the name, provided that the rest of the entry still has Canvas's form.
void lengthen_name(CanvasEntry& entry) {
  static const std::regex form(R"((\d+)_([^/]+)|((?:text|link)\.html))");
  const EntryName read = entry.name;
  NameMatch match;
  if (read.late || entry.attachment.empty() || !name_matches(read.original, form, match)) return;
  entry.name = {read.owner + "_" + entry.attachment, read.owner, entry.attachment, false,
                match.str(2) + match.str(3)};
  entry.attachment = match.str(1);
}

/// True for the "hw" of hw_1_2_a.py.
bool names_a_task(std::string_view student) {
  const std::string word = in_lower_case(student.substr(0, student.find_first_of("0123456789_- ")));
  return is_among(word, {"assignment", "baekjoon", "boj", "ex", "exercise", "homework", "hw", "lab",
                         "prob", "problem", "sol", "solution", "task", "week", "과제", "백준"});
}

/// False for one file with any number of reports and pictures, which is safe to join.
bool may_be_several_hand_ins(const std::vector<CanvasEntry>& entries) {
  return std::ranges::count_if(entries, [](const CanvasEntry& entry) {
           return !is_document(entry.name.original);
         }) > 1;
}

/// Canvas writes names in lower case, and gives each attachment of a whole site its own number.
bool are_as_canvas_writes(const std::vector<CanvasEntry>& entries) {
  const std::string& student = entries[0].name.student;
  std::set<std::string_view> attachments;
  return std::ranges::all_of(entries, [&](const CanvasEntry& entry) {
    const bool is_plausible = entry.attachment.size() != 1 && !entry.attachment.starts_with('0') &&
                              (student.starts_with("anon_") || student == in_lower_case(student));
    return (is_plausible || entry.name.late) && attachments.insert(entry.attachment).second;
  });
}

/// Fills in those of `names` that are unset and whose entries are NAME[_LATE]_ID_ATTACHMENT_FILE.
/// Ordinary names can have that form too, and joining them would cost students their rows.
void read_canvas_names(const std::vector<std::string>& entries, EntryNames& names) {
  std::vector<CanvasEntry> found;
  std::map<std::pair<std::string, std::string>, int> uses;
  for (std::size_t index = 0; index < entries.size(); ++index) {
    std::optional<CanvasEntry> entry;
    if (!names[index]) entry = read_canvas_name(entries[index], index);
    if (!entry) continue;
    ++uses[{entry->name.owner, entry->attachment}];
    found.push_back(std::move(*entry));
  }
  std::map<std::string, std::vector<CanvasEntry>> by_owner;
  std::map<std::string, std::set<std::string>> students_by_id;
  std::map<std::string, std::set<std::string>> ids_by_student;
  for (CanvasEntry& entry : found) {
    const bool is_repeated = uses[{entry.name.owner, entry.attachment}] > 1;
    if (is_repeated || entry.name.student_id.size() == 1) lengthen_name(entry);
    students_by_id[entry.name.student_id].insert(entry.name.student);
    ids_by_student[entry.name.student].insert(entry.name.student_id);
    by_owner[entry.name.owner].push_back(entry);
  }
  for (const auto& [owner, group] : by_owner) {
    const EntryName& first = group[0].name;
    const bool is_plausible = are_as_canvas_writes(group);
    const bool is_risky = may_be_several_hand_ins(group);
    // A group may be called "Lab 1" too. Unlike a task, it has one id, and other groups beside it.
    const bool may_be_a_group = is_plausible && ids_by_student[first.student].size() == 1 &&
                                (!is_risky || by_owner.size() > 1);
    // An id that several people share is the number of the problem.
    const bool is_chance = (names_a_task(first.student) && !may_be_a_group) ||
                           students_by_id[first.student_id].size() > 1;
    if ((is_chance && !first.late) || (is_risky && !is_plausible)) continue;
    for (const CanvasEntry& entry : group) names[entry.index] = entry.name;
  }
}

}  // namespace

EntryNames read_entry_names(const std::vector<std::string>& entries) {
  EntryNames names;
  names.reserve(entries.size());
  for (const std::string& entry : entries) names.push_back(read_moodle_name(entry));
  read_blackboard_names(entries, names);
  read_canvas_names(entries, names);
  return names;
}

}  // namespace gridjudge
