#include "submissions/downloads/students.hpp"

#include <yaml-cpp/yaml.h>

#include <map>

#include "core/text/characters.hpp"
#include "submissions/downloads/entry_names.hpp"

namespace gridjudge {
namespace {

struct Attachment {
  Submission entry;
  EntryName name;
};

EntryNames read_names_of(const std::vector<Submission>& entries) {
  std::vector<std::string> names;
  names.reserve(entries.size());
  for (const Submission& entry : entries) names.push_back(entry.name);
  return read_entry_names(names);
}

/// Empty if the file cannot be read, which loses only the students' names.
std::string text_of_record(const Submission& record) {
  constexpr std::size_t kLargestRecord = 64 * kMiB;
  try {
    if (record.is_folder) return "";
    return record.entries[0].encoding.to_utf8(record.entries[0].read(kLargestRecord));
  } catch (const SubmissionError&) {
    return "";
  }
}

/// Blackboard's receipt starts with "Name: Full Name (user)".
void read_receipt(const Attachment& receipt, Submission& submission) {
  const std::string text = text_of_record(receipt.entry);
  std::string_view rest = text;
  const std::string_view line = trim(take_line(rest));
  const std::size_t colon = line.find(':');
  const std::size_t bracket = line.rfind('(');
  if (bracket == line.npos || colon > bracket || !line.ends_with(')')) return;
  const std::string user(line.substr(bracket + 1, line.size() - bracket - 2));
  if (!receipt.name.owner.ends_with("_" + user)) return;
  submission.student = trim(line.substr(colon + 1, bracket - colon - 1));
  submission.student_id = user;
}

Submission join_attachments(std::vector<Attachment>& attachments) {
  const Attachment& first = attachments[0];
  const bool is_single = attachments.size() == 1;
  Submission joined{.name = is_single ? first.entry.name : first.name.owner,
                    .student = first.name.student,
                    .student_id = first.name.student_id,
                    .is_folder = !is_single || first.entry.is_folder};
  std::string last_attempt;
  for (const auto& [entry, name] : attachments) {
    if (!name.is_receipt) last_attempt = std::max(last_attempt, name.attempt);
  }
  for (Attachment& attachment : attachments) {
    auto& [entry, name] = attachment;
    joined.late |= name.late;
    if (name.is_receipt) read_receipt(attachment, joined);
    if (name.is_receipt || name.attempt != last_attempt) {
      joined.entries.push_back({.name = entry.name, .is_skipped = true});
      continue;
    }
    const bool has_original = !is_among(name.original, {"", ".", ".."});
    for (SubmittedFile& file : entry.entries) {
      if (has_original) file.name = name.original + (entry.is_folder ? "/" + file.name : "");
      joined.entries.push_back(std::move(file));
    }
  }
  return joined;
}

void append_scalar(std::string& list, const YAML::Node& value) {
  if (!value || value.Scalar().empty()) return;
  list.append(list.empty() ? "" : ", ").append(value.Scalar());
}

/// Gives the entries of a Gradescope export the students that its submission_metadata.yml names.
void read_submitters(std::string_view metadata, std::vector<Submission>& entries) try {
  std::map<std::string_view, Submission*> by_name;
  for (Submission& entry : entries) by_name[entry.name] = &entry;
  for (const auto& record : YAML::Load(std::string(metadata))) {
    const auto found = by_name.find(record.first.Scalar());
    if (found == by_name.end()) continue;
    for (const YAML::Node& person : record.second[":submitters"]) {
      append_scalar(found->second->student, person[":name"]);
      append_scalar(found->second->student_id, person[":sid"]);
    }
  }
} catch (const YAML::Exception&) {
  // That loses only the students' names.
}

bool is_gradescope_metadata(const Submission& entry) {
  return entry.name == "submission_metadata.yml";
}

}  // namespace

std::vector<Submission> group_by_student(std::vector<Submission> entries) {
  const auto metadata = std::ranges::find_if(entries, is_gradescope_metadata);
  if (metadata != entries.end()) {
    const std::string text = text_of_record(*metadata);
    entries.erase(metadata);
    read_submitters(text, entries);
  }
  const auto names = read_names_of(entries);
  std::vector<Submission> submissions;
  std::map<std::string, std::vector<Attachment>> by_owner;
  for (std::size_t index = 0; index < entries.size(); ++index) {
    if (const std::optional<EntryName>& name = names[index]) {
      by_owner[name->owner].push_back({std::move(entries[index]), *name});
    } else {
      submissions.push_back(std::move(entries[index]));
    }
  }
  for (auto& [owner, attachments] : by_owner) submissions.push_back(join_attachments(attachments));
  return submissions;
}

bool names_a_student(const std::vector<Submission>& entries) {
  return std::ranges::any_of(entries, is_gradescope_metadata) ||
         std::ranges::any_of(read_names_of(entries), &std::optional<EntryName>::has_value);
}

}  // namespace gridjudge
