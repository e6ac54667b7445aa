#include "package/open/library.hpp"

#include <algorithm>

#include "core/text/characters.hpp"
#include "dataset/exported_name.hpp"
#include "embedded/packages.hpp"
#include "package/yaml.hpp"

namespace gridjudge {
namespace {

constexpr std::string_view kLibraryFolder = "datasets/library/";

FileTexts embedded_below(std::string_view folder) {
  FileTexts files;
  for (const auto& [path, bytes] : embedded::packages()) {
    if (path.starts_with(folder)) files.emplace(path.substr(folder.size()), bytes);
  }
  return files;
}

/// Empty for a package that names no native parts.
std::string_view native_name_of(std::string_view id) {
  const std::string wanted = fmt::format("{}{}/native-parts.txt", kLibraryFolder, id);
  for (const auto& [path, bytes] : embedded::packages()) {
    if (path == wanted) return trim(bytes);
  }
  return "";
}

}  // namespace

LibraryPackage::LibraryPackage(std::string id)
    : id_(std::move(id)),
      folder_(fmt::format("{}{}/", kLibraryFolder, id_)),
      samples_([this] { return read_cases(true); }),
      cases_([this] { return read_cases(false); }),
      unpacked_([this] {
        const fs::path folder = scratch_.emplace() / id_;
        write_new_files(folder, embedded_below(folder_));
        return read_package(folder);
      }) {}

Metadata LibraryPackage::metadata() const {
  const std::string file = folder_ + "problem.yaml";
  return metadata_in(YamlField::parse(file, std::string(embedded::packages().at(file))));
}

const NativeParts* LibraryPackage::native_parts() const {
  const auto found = std::ranges::find(all_native_parts(), native_name_of(id_), &NativeParts::name);
  return found != all_native_parts().end() ? &*found : nullptr;
}

std::vector<NamedCase> LibraryPackage::read_cases(bool only_samples) const {
  const FileTexts files = embedded_below(folder_ + "data/");
  std::vector<NamedCase> cases;
  for (const auto& [file, input] : files) {
    if (!file.ends_with(".in") || (only_samples && !is_sample_name(file))) continue;
    const std::string name = fs::path(file).replace_extension();
    cases.push_back(
        {is_sample_name(name) ? sample_name(name) : name, input, files.at(name + ".ans")});
  }
  return cases;
}

const Words& library_ids() {
  static const Words ids = [] {
    Words found;
    for (const EmbeddedFile& file : embedded::packages()) {
      if (file.path.starts_with(kLibraryFolder) && file.path.ends_with("/problem.yaml"))
        found.push_back(fs::path(file.path).parent_path().filename());
    }
    return found;
  }();
  return ids;
}

std::optional<std::string> library_id_of(std::string_view name) {
  for (const std::string& id : library_ids()) {
    if (name == id || (!name.empty() && name == native_name_of(id))) return id;
  }
  return std::nullopt;
}

FileTexts starter_files() { return embedded_below("datasets/starter/"); }

}  // namespace gridjudge
