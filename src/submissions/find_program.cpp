#include "submissions/find_program.hpp"

#include <map>

#include "core/files/path_parts.hpp"
#include "core/text/display.hpp"
#include "source/imports.hpp"
#include "submissions/programs/layout.hpp"
#include "submissions/programs/parts.hpp"
#include "submissions/programs/refusals.hpp"
#include "submissions/programs/starts.hpp"

namespace gridjudge {
namespace {

/// Unpacks only what can be part of a program.
std::vector<SubmittedFile> files_to_search(const Submission& submission,
                                           const Languages& languages) {
  Words headers;
  const auto is_wanted = [&](std::string_view name) {
    return may_hold_code(name, languages) || is_project_file(name) ||
           std::ranges::count(headers, extension_of(name)) > 0;
  };
  std::vector<SubmittedFile> files = submission.contents(is_wanted);
  // Which other headers count is known only once the languages are.
  headers = unusual_headers(files, languages);
  if (!headers.empty()) files = submission.contents(is_wanted);
  return files;
}

/// Gives helper-1.py the name by which it is imported.
void drop_copy_numbers(std::vector<Source>& sources) {
  NameSet imported;
  std::map<std::string, int> uses;
  for (const Source& source : sources) {
    imported.merge(source.used_names());
    ++uses[without_copy_number(source.file.name)];
  }
  const auto is_imported = [&](const std::string& name) {
    return std::ranges::any_of(import_names_of(name),
                               [&](const std::string& key) { return imported.contains(key); });
  };
  for (Source& source : sources) {
    std::string& name = source.file.name;
    const std::string plain = without_copy_number(name);
    if (uses[plain] == 1 && is_imported(plain) && !is_imported(name)) name = plain;
  }
}

/// Reads the sources that may be the start. Those among tests and tools are read only if none of
/// the others can start a program.
std::vector<Source> read_candidates(UnreadSources& unread) {
  std::vector<Source> sources;
  unread.read([](const Source& source) { return source.language && !source.is_aside; }, sources);
  drop_copy_numbers(sources);
  const auto is_start = [](Claim claim) { return claim < Claim::does_nothing; };
  if (std::ranges::none_of(claims_of(sources), is_start)) {
    unread.read([](const Source& source) { return source.language != nullptr; }, sources);
  }
  // Of equal files, the one with the plainest name is the original.
  std::ranges::stable_sort(sources, {}, [](const Source& source) {
    return std::pair(source.is_converted, source.file.name.size());
  });
  return sources;
}

/// True if the starts are one program and its backups. Equal starts in two folders are not, if
/// the files that they use differ.
bool are_copies(const std::vector<std::size_t>& starts, std::vector<Source>& sources,
                UnreadSources& unread) {
  bool share_a_folder = true;
  for (const std::size_t start : starts) {
    const Source& first = sources[starts[0]];
    const Source& other = sources[start];
    if (other.language != first.language || other.bare_code() != first.bare_code()) return false;
    share_a_folder &= folder_part(other.file.name) == folder_part(first.file.name);
  }
  if (share_a_folder) return true;
  unread.read([](const Source& source) { return !source.is_aside; }, sources);
  std::map<std::string_view, std::string> code_by_name;
  return std::ranges::all_of(sources, [&](const Source& source) {
    const std::string code = source.bare_code();
    return code_by_name.emplace(file_part(source.file.name), code).first->second == code;
  });
}

std::vector<Source> find_parts(const Submission& submission,
                               const std::vector<SubmittedFile>& files,
                               const Languages& languages) {
  UnreadSources unread(files, languages);
  std::vector<Source> sources = read_candidates(unread);
  const std::vector<Claim> claims = claims_of(sources);
  const Claim best = claims.empty() ? Claim::none : std::ranges::min(claims);
  if (best >= Claim::tool) {
    refuse_other_forms(files, languages);
    if (!unread.trouble().empty()) throw SubmissionError("{}", unread.trouble());
  }
  std::vector<std::size_t> starts;
  Words names;
  for (std::size_t index = 0; index < sources.size(); ++index) {
    if (claims[index] != best || sources[index].language == nullptr) continue;
    starts.push_back(index);
    names.push_back(sources[index].file.handed_in_as);
  }
  if (starts.empty()) refuse_for_no_source(files, languages);
  // Python starts a folder at its __main__.py, whatever the other files would do if they were run.
  const auto is_main = [&](std::size_t at) {
    return file_part(sources[at].file.name) == sources[at].language->folder_start;
  };
  if (std::ranges::count_if(starts, is_main) == 1) std::erase_if(starts, std::not_fn(is_main));
  if (are_copies(starts, sources, unread)) {
    return parts_of_program(std::move(sources), starts[0], unread);
  }
  std::ranges::sort(names, natural_less);
  if (best >= Claim::does_nothing) {
    throw SubmissionError("there is no program: none starts in {}", list_some(names));
  }
  throw SubmissionError("there are several programs: {}; submit one{}", list_some(names),
                        submission.advice_if_a_class());
}

/// Names a folder once if nothing in it is used.
Words list_left_out(const std::vector<SubmittedFile>& files, const std::vector<Source>& parts) {
  constexpr std::size_t kMostLeftOut = 20;
  std::set<std::string_view> seen;
  for (const Source& part : parts) {
    seen.insert(part.origin->name);
    for (const std::string_view folder : folders_above(part.origin->name)) seen.insert(folder);
  }
  const std::set<std::string_view> used = seen;
  Words names;
  for (const SubmittedFile& file : files) {
    const std::vector<std::string_view> folders = folders_above(file.name);
    const auto unused =
        std::ranges::find_if(folders, [&](auto folder) { return !used.contains(folder); });
    const std::string_view name = unused == folders.end() ? std::string_view(file.name) : *unused;
    if (seen.insert(name).second) names.emplace_back(name);
  }
  return first_names(std::move(names), kMostLeftOut);
}

}  // namespace

ProgramSource find_program(const Submission& submission, const Languages& languages) {
  const std::vector<SubmittedFile> files = files_to_search(submission, languages);
  std::vector<Source> parts = find_parts(submission, files, languages);
  add_project_file(parts, files);
  Words left_out = list_left_out(files, parts);
  ProgramSource program = lay_out(std::move(parts));
  program.left_out = std::move(left_out);
  return program;
}

bool holds_a_start(const Submission& submission, const Languages& languages) try {
  const std::vector<SubmittedFile> files = files_to_search(submission, languages);
  UnreadSources unread(files, languages);
  return std::ranges::any_of(claims_of(read_candidates(unread)),
                             [](Claim claim) { return claim < Claim::tool; });
} catch (const SubmissionError&) {
  return false;
}

}  // namespace gridjudge
