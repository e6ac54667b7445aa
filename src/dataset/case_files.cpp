#include "dataset/case_files.hpp"

#include <unordered_map>

#include <oneapi/tbb/parallel_sort.h>

#include "core/text.hpp"

namespace gridjudge {
namespace {

using FilesByName = std::unordered_map<std::string, CaseFiles>;

void add_case_files(const fs::path& folder, const std::string& prefix, FilesByName& found) {
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    const std::string file = entry.path().filename();
    if (file.starts_with('.') || file == "__MACOSX") continue;
    // A loop of links ends at the system's limit on links in a path.
    if (entry.is_directory()) {
      add_case_files(entry.path(), prefix + file + '/', found);
      continue;
    }
    const auto files = [&]() -> CaseFiles& {
      return found[prefix + file.substr(0, file.rfind('.'))];
    };
    if (file.ends_with(".in")) files().has_input = true;
    if (file.ends_with(".ans")) files().has_ans = true;
    if (file.ends_with(".out")) files().has_out = true;
  }
  if (error) throw_file_error("list the folder", folder, error.value());
}

}  // namespace

std::vector<CaseFiles> list_case_files(const fs::path& folder) {
  FilesByName found;
  if (fs::exists(folder / "problem.yaml") && fs::exists(folder / "data")) {
    // Other folders under data/ hold inputs that are invalid on purpose.
    for (const std::string group : {"data/sample/", "data/secret/"}) {
      if (fs::exists(folder / group)) add_case_files(folder / group, group, found);
    }
  } else {
    add_case_files(folder, "", found);
  }
  std::vector<CaseFiles> cases;
  cases.reserve(found.size());
  for (auto& [name, files] : found) {
    files.name = name + ".in";
    cases.push_back(std::move(files));
  }
  tbb::parallel_sort(cases,
                     [](const auto& a, const auto& b) { return natural_less(a.name, b.name); });
  for (CaseFiles& files : cases) files.name.resize(files.name.rfind('.'));
  return cases;
}

}  // namespace gridjudge
