#include "dataset/writer.hpp"

#include <algorithm>

#include "dataset/dataset.hpp"

namespace gridjudge {
namespace {

/// The names of the files that a manifest accounts for.
FolderKind::Names files_of(const std::optional<Manifest>& manifest) {
  if (!manifest) return {};
  FolderKind::Names files{std::string(Manifest::kFileName)};
  if (manifest->package) files.insert(manifest->package->begin(), manifest->package->end());
  if (manifest->layout == Layout::packed) {
    files.emplace(kInputsFile);
    files.emplace(kAnswersFile);
    return files;
  }
  const std::uint64_t count = manifest->names.empty() ? manifest->count : manifest->names.size();
  for (std::uint64_t i = 0; i < std::min(count, kMostCaseFiles); ++i) {
    const std::string name = manifest->names.empty() ? numbered_name(i, count) : manifest->names[i];
    files.insert({name + ".in", name + ".ans"});
  }
  return files;
}

/// The files in `folder` that would be read as part of a dataset there.
std::vector<std::string> dataset_files_in(const fs::path& folder, FolderKind::Names others) {
  std::vector<std::string> found;
  for (const CaseFiles& files : list_case_files(folder).cases) {
    if (files.has_input) found.push_back(files.input());
    if (files.has_ans) found.push_back(files.answer());
  }
  for (const std::string_view name : {kInputsFile, kAnswersFile, Manifest::kFileName})
    others.emplace(name);
  for (const std::string& name : others) {
    if (fs::exists(fs::symlink_status(folder / name))) found.push_back(name);
  }
  std::ranges::sort(found);
  return found;
}

FileTexts files_carried_for(const Problem& problem, const fs::path& folder) {
  FileTexts files;
  for (auto& [name, text] : problem.contents.files_to_carry(folder))
    files[fs::path(Manifest::kPackageFolder) / name] = std::move(text);
  return files;
}

FolderKind dataset_in(const fs::path& folder, const FileTexts& carried) {
  FolderKind::Names to_come;
  for (const auto& file : carried) to_come.insert(file.first);
  using enum OverwriteRule::When;
  return {
      .rule = {.ours = {with_force, "there is a dataset here already; add --force to replace it"},
               .foreign = {never,
                           "gridjudge did not write this, and even with --force will not replace "
                           "it or mix it into a dataset; move it away or choose another --out"}},
      .if_a_file = "this is a file, and a dataset is a folder; choose another --out",
      .written_earlier = [=] { return files_of(read_manifest(folder)); },
      .in_the_way =
          [=](FolderKind::Names ours) {
            std::erase_if(ours, [](const std::string& name) {
              return !name.starts_with(Manifest::kPackageFolder) || name.find("..") != name.npos;
            });
            ours.insert(to_come.begin(), to_come.end());
            return dataset_files_in(folder, ours);
          }};
}

}  // namespace

DatasetDraft::DatasetDraft(const Problem& problem, const fs::path& folder, bool force)
    : problem_(problem),
      carried_(files_carried_for(problem, folder)),
      draft_(folder, dataset_in(folder, carried_), force) {}

void DatasetDraft::add_case(const NamedCase& test) const {
  write_new_file(path() / (test.name + ".in"), test.input);
  write_new_file(path() / (test.name + ".ans"), test.answer);
}

void DatasetDraft::commit(Manifest manifest) {
  if (!problem_.is_in_library) manifest.package.emplace();
  for (const auto& file : carried_) manifest.package->push_back(file.first);
  write_new_files(path(), carried_);
  write_new_file(path() / Manifest::kFileName, to_text(manifest));
  draft_.commit();
}

std::string numbered_name(std::uint64_t index, std::uint64_t count) {
  return fmt::format("{:0{}}", index + 1, std::max<std::size_t>(std::to_string(count).size(), 3));
}

void commit_named_cases(DatasetDraft& draft, Manifest manifest, std::span<const NamedCase> cases) {
  manifest.layout = Layout::files;
  manifest.count = cases.size();
  for (const NamedCase& test : cases) {
    draft.add_case(test);
    manifest.checksums.add(manifest.names.size(), test.input, test.answer);
    manifest.names.push_back(test.name);
  }
  draft.commit(manifest);
}

}  // namespace gridjudge
