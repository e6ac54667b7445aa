#include "export/export_draft.hpp"

#include "dataset/dataset.hpp"

namespace gridjudge {
namespace {

bool is_case_file(const fs::path& name) {
  const fs::path extension = name.extension();
  // A lone .out at the top is somebody's a.out.
  return extension == ".in" || extension == ".ans" || name == kInputsFile ||
         (extension == ".out" && name.has_parent_path());
}

FolderKind export_in(const fs::path& folder, const FolderKind::Names& fresh) {
  // Only what is found in the folder is ever removed, whatever the listing says.
  const auto in_the_way = [=](const FolderKind::Names& ours) {
    std::vector<std::string> found;
    for (auto entry = fs::recursive_directory_iterator(folder); entry != end(entry); ++entry) {
      const std::string name = entry->path().lexically_relative(folder);
      if (name.starts_with(".gridjudge-")) entry.disable_recursion_pending();  // A draft.
      const bool clashes =
          fresh.contains(name) || name == Manifest::kFileName || is_case_file(name);
      if (ours.contains(name) || (clashes && !name.starts_with('.'))) found.push_back(name);
    }
    return found;
  };
  using enum OverwriteRule::When;
  return {
      .rule = {.ours = {with_force, "there is an export here already; add --force to replace it"},
               .foreign = {never,
                           "export did not write this, and even with --force will not replace it "
                           "or mix it with its cases; move it away or choose another --out"}},
      .if_a_file = "this is a file; an export is a folder, so choose another --out",
      .written_earlier = [=] { return names_listed_in(folder / ExportDraft::kListing); },
      .in_the_way = in_the_way};
}

}  // namespace

ExportDraft::ExportDraft(const fs::path& folder, const FolderKind::Names& to_come, bool force)
    : draft_(folder, export_in(folder, to_come), force) {}

void ExportDraft::add(const std::string& name, std::string_view bytes) {
  write_new_files(draft_.path(), {{name, std::string(bytes)}});
  listing_.append(name) += '\n';
}

void ExportDraft::commit() {
  write_new_file(draft_.path() / kListing, listing_);
  draft_.commit();
}

}  // namespace gridjudge
