#include "submissions/programs/side_places.hpp"

#include "core/text/characters.hpp"
#include "submissions/junk.hpp"

namespace gridjudge {
namespace {

class SidePlaces {
 public:
  explicit SidePlaces(const std::vector<SubmittedFile>& files) {
    for (const SubmittedFile& file : files) {
      leftovers_.note(file.name);
      if (file_part(file.name) == "index.html") web_sites_.insert(folder_part(file.name));
    }
  }

  /// Only folders below `root` count. It holds all the sources, so its path sets none of them
  /// apart.
  bool holds(const Source& source, std::string_view root) const {
    const std::string_view name = source.origin->name;
    if (stem_part(name) == "tempCodeRunnerFile" ||
        std::ranges::count(source.conventions().tool_files, file_part(name)) > 0) {
      return true;
    }
    const bool may_serve_a_page = extension_of(name) == ".js";
    bool is_below_src = false;
    for (const std::string_view folder : folders_above(name)) {
      const std::string word = in_lower_case(folder_name(folder));
      const bool is_side =
          is_among(word, {"test", "tests", "__tests__", "examples", "benches", "bin", "obj",
                          "buildsrc"}) ||
          word.ends_with(".tests") || leftovers_.is_made_by_a_tool(folder) ||
          (!is_below_src && is_among(word, {"build", "dist", "out", "target"})) ||
          (may_serve_a_page && (web_sites_.contains(folder) || word.ends_with("_files")));
      if (is_side && folder.size() > root.size()) return true;
      is_below_src |= word == "src";
    }
    return false;
  }

 private:
  ToolFolders leftovers_;
  std::set<std::string_view> web_sites_;
};

}  // namespace

void mark_side_places(std::vector<Source>& sources, const std::vector<SubmittedFile>& files) {
  if (sources.empty()) return;
  const SidePlaces places(files);
  std::string_view root = sources[0].origin->name;
  for (const Source& source : sources) root = common_folder(root, source.origin->name);
  for (Source& source : sources) source.is_aside = places.holds(source, root);
}

}  // namespace gridjudge
