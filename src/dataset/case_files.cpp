#include "dataset/case_files.hpp"

#include <algorithm>
#include <unordered_map>

#include <oneapi/tbb/parallel_sort.h>

#include "core/files/file.hpp"
#include "core/text/characters.hpp"
#include "core/text/display.hpp"
#include "dataset/contents.hpp"
#include "dataset/exported_name.hpp"

namespace gridjudge {
namespace {

struct FoundFiles {
  std::unordered_map<std::string, CaseFiles> by_name;
  std::vector<std::string> look_alikes;
};

bool looks_like_input(std::string_view name) {
  const std::string file = in_lower_case(name);
  return file.ends_with(".in") || file.ends_with(".in.txt") || file == "inputs.txt";
}

bool is_read_as_test_data(std::string_view file) {
  return file.ends_with(".in") || file.ends_with(".ans") || file.ends_with(".out") ||
         file == kInputsFile || file == kAnswersFile;
}

void add_case_files(const fs::path& folder, const std::string& prefix, FoundFiles& found) {
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    const std::string file = entry.path().filename();
    if (file.starts_with('.') || file == "__MACOSX") continue;
    // A loop of links ends at the system's limit on links in a path.
    if (entry.is_directory()) {
      add_case_files(entry.path(), prefix + file + '/', found);
      continue;
    }
    if (!entry.is_regular_file() && is_read_as_test_data(file)) refuse_special_file(entry);
    const auto files = [&]() -> CaseFiles& {
      return found.by_name[prefix + file.substr(0, file.rfind('.'))];
    };
    if (file.ends_with(".in")) {
      files().has_input = true;
    } else if (looks_like_input(file)) {
      found.look_alikes.push_back(prefix + file);
    }
    if (file.ends_with(".ans")) files().has_ans = true;
    if (file.ends_with(".out")) files().has_out = true;
  }
  if (error) throw_file_error("list the folder", folder, error.value());
}

/// Takes out the cases that the Kattis format ignores, and returns the names of their inputs.
std::vector<std::string> take_misnamed(const fs::path& package, std::vector<CaseFiles>& cases) {
  std::vector<std::string> misnamed;
  std::erase_if(cases, [&](const CaseFiles& files) {
    if (is_named_for_kattis(files.input())) return false;
    if (files.has_input) misnamed.push_back(files.input());
    return true;
  });
  // With the samples alone, a program that only prints their answers would be accepted.
  const auto is_secret = [](const std::string& name) { return !is_sample_name(name); };
  const auto lost = std::ranges::find_if(misnamed, is_secret);
  if (lost != misnamed.end() && std::ranges::none_of(cases, is_secret, &CaseFiles::name)) {
    throw UsageError("{}: no secret case is left, as {}; rename them", (package / *lost).string(),
                     kKattisNamingRule);
  }
  return misnamed;
}

}  // namespace

bool is_named_for_kattis(const fs::path& path) {
  return std::ranges::all_of(path, [](const fs::path& part) {
    const std::string& name = part.native();
    return !name.starts_with('.') && !name.starts_with('-') &&
           name.find_first_not_of(
               "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.-") == name.npos;
  });
}

void refuse_special_file(const fs::path& path) {
  std::error_code leads_nowhere;
  const fs::file_status status = fs::status(path, leads_nowhere);
  if (!fs::is_other(status)) return;
  const char* const kind = fs::is_fifo(status)     ? "a named pipe"
                           : fs::is_socket(status) ? "a socket"
                                                   : "a device";
  throw UsageError("{}: found {}, expected a regular file", path.string(), kind);
}

bool holds_package(const fs::path& folder) {
  const auto has = [&](const char* name) { return fs::exists(folder / name); };
  if (has("problem.yaml")) return has("data");
  return (has("domjudge-problem.ini") || has(".timelimit")) && has("data/secret");
}

CaseListing list_case_files(const fs::path& folder) {
  FoundFiles found;
  const bool is_package = holds_package(folder);
  if (is_package) {
    // Other folders under data/ hold inputs that are invalid on purpose.
    for (const std::string group : {"data/sample/", "data/secret/"}) {
      if (fs::exists(folder / group)) add_case_files(folder / group, group, found);
    }
  } else {
    add_case_files(folder, "", found);
  }
  std::vector<CaseFiles> cases;
  cases.reserve(found.by_name.size());
  for (auto& [name, files] : found.by_name) {
    files.name = name + ".in";
    cases.push_back(std::move(files));
  }
  tbb::parallel_sort(cases,
                     [](const auto& a, const auto& b) { return natural_less(a.name, b.name); });
  for (CaseFiles& files : cases) files.name.resize(files.name.rfind('.'));
  std::ranges::sort(found.look_alikes, natural_less);
  CaseListing listing{std::move(cases), std::move(found.look_alikes)};
  if (is_package) listing.misnamed = take_misnamed(folder, listing.cases);
  return listing;
}

}  // namespace gridjudge
