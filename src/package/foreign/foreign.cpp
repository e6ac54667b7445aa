#include "package/foreign/foreign.hpp"

#include <algorithm>

#include "core/files/stand_ins.hpp"
#include "package/foreign/foreign_package.hpp"
#include "package/open/case_maker.hpp"

namespace gridjudge {
namespace {

enum class Use : std::uint8_t { problem, dataset };

struct Translation {
  fs::path folder;
  std::string why_no_dataset;
};

bool is_in_own_format(const fs::path& folder) {
  return fs::exists(folder / "problem.yaml") || fs::exists(folder / Manifest::kFileName) ||
         fs::exists(folder / "submissions/accepted") || holds_package(folder);
}

bool is_plain_dataset(const fs::path& folder) {
  if (fs::exists(folder / "metadata.yaml") || fs::exists(folder / "checker.cpp")) return false;
  const std::vector<CaseFiles> cases = list_case_files(folder).cases;
  const auto lacks_answer = [](const CaseFiles& files) { return !files.has_ans && !files.has_out; };
  return fs::exists(folder / kInputsFile) ||
         (!cases.empty() && std::ranges::none_of(cases, lacks_answer));
}

Translation translation_of(ForeignPackage package, const fs::path& original, const fs::path& name,
                           const JudgeChoice& choice) {
  const fs::path folder = lasting_scratch_folder(name);
  for (const char* part : {"", "/submissions/accepted", "/data"})
    note_stand_in(folder.native() + part, original);
  write_in_kattis_layout(package, Languages(choice.languages_file, choice.chosen_languages),
                         folder);
  if (package.cases.empty() && package.why_no_dataset.empty()) {
    package.why_no_dataset =
        fmt::format("{}: this has no cases; `gridjudge suite` makes some", original.string());
  }
  return {folder, std::move(package.why_no_dataset)};
}

std::optional<Translation> translate_zip(const fs::path& zip, const JudgeChoice& choice) {
  const std::optional<std::string> inner_folder = polygon_folder_in(zip);
  if (!inner_folder) return std::nullopt;
  const ScratchFolder unpacked;
  note_stand_in(unpacked.path(), zip / *inner_folder);
  unpack_polygon(zip, *inner_folder, unpacked.path());
  return translation_of(read_polygon(unpacked.path()), zip,
                        zip.stem() == ".." || zip.stem() == "." ? zip.filename() : zip.stem(),
                        choice);
}

std::optional<Translation> translate(const fs::path& path, Use use, const JudgeChoice& choice) {
  std::error_code unreadable;
  if (extension_of(path.native()) == ".zip" && fs::is_regular_file(path, unreadable))
    return translate_zip(path, choice);
  if (!fs::is_directory(path, unreadable) || is_in_own_format(path)) return std::nullopt;
  const fs::path name = fs::canonical(path).filename();
  if (looks_like_polygon(path)) return translation_of(read_polygon(path), path, name, choice);
  if (!looks_like_testcase_ac(path) || (use == Use::dataset && is_plain_dataset(path)))
    return std::nullopt;
  return translation_of(read_testcase_ac(path), path, name, choice);
}

}  // namespace

fs::path folder_of_problem(const fs::path& path, const JudgeChoice& choice) {
  return translate(path, Use::problem, choice).value_or(Translation{path}).folder;
}

fs::path folder_of_stored_cases(const fs::path& path) {
  return translate(path, Use::dataset, {}).value_or(Translation{path}).folder;
}

fs::path folder_of_dataset(const fs::path& path, const JudgeChoice& choice) {
  const std::optional<Translation> translation = translate(path, Use::dataset, choice);
  if (!translation) return path;
  if (!translation->why_no_dataset.empty()) throw UsageError("{}", translation->why_no_dataset);
  complete_cases(read_package(translation->folder), choice);
  return translation->folder;
}

}  // namespace gridjudge
