#include "dataset/contents.hpp"

#include <algorithm>

#include "core/files/folder_draft.hpp"
#include "core/text/display.hpp"

namespace gridjudge {
namespace {

void require_finished_folder(const fs::path& folder) {
  std::error_code error;
  if (!fs::is_directory(folder, error)) {
    if (error) throw_file_error("open the dataset", folder, error.value());
    throw UsageError("{}: this is a file; a dataset is the folder that holds it", folder.string());
  }
  if (fs::exists(folder / kUnfinishedMark)) {
    throw UsageError("{}: writing this dataset was interrupted; write it again with --force",
                     folder.string());
  }
}

std::string where_cases_are(Layout layout) {
  return fmt::format("this dataset's cases are in {}",
                     layout == Layout::packed ? kInputsFile : "files named NAME.in");
}

std::string describe_left_out(const std::vector<std::string>& names, std::string_view reason) {
  if (names.empty()) return "";
  return fmt::format(
      "{}{} not read, as {}", names.front(),
      names.size() == 1 ? " was" : fmt::format(" and {} more were", with_commas(names.size() - 1)),
      reason);
}

}  // namespace

DatasetContents inspect_dataset(const fs::path& folder, const Problem* problem) {
  require_finished_folder(folder);
  DatasetContents contents{.manifest = read_manifest(folder)};
  // Only a problem of the library can contradict a manifest. A user's package is named after its
  // folder, and that name does not say which problem it is.
  if (contents.manifest && !contents.manifest->package && problem != nullptr &&
      problem->is_in_library && problem->id != contents.manifest->problem) {
    throw UsageError("{0}: the manifest says that this is data for {1}, not {2}; name {1} instead",
                     folder.string(), contents.manifest->problem, problem->id);
  }

  CaseListing listing = list_case_files(folder);
  if (contents.manifest) {
    contents.layout = contents.manifest->layout;
  } else if (fs::exists(folder / kInputsFile)) {
    contents.layout = Layout::packed;
    const auto other = std::ranges::find_if(listing.cases, &CaseFiles::has_input);
    if (other != listing.cases.end()) {
      throw UsageError("{}: {} and {} belong to different layouts; move one kind to another folder",
                       folder.string(), kInputsFile, other->input());
    }
  }
  if (contents.layout == Layout::files) {
    contents.files = std::move(listing.cases);
  } else {
    std::erase(listing.look_alikes, kInputsFile);
    for (const CaseFiles& files : listing.cases) {
      if (files.has_input) listing.look_alikes.push_back(files.input());
    }
  }
  contents.left_out = listing.misnamed.empty()
                          ? describe_left_out(listing.look_alikes, where_cases_are(contents.layout))
                          : describe_left_out(listing.misnamed, kKattisNamingRule);
  return contents;
}

}  // namespace gridjudge
