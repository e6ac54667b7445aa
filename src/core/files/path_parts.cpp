#include "core/files/path_parts.hpp"

#include <unicode/normalizer2.h>
#include <unicode/unistr.h>

#include "core/files/file.hpp"
#include "core/text/characters.hpp"

namespace gridjudge {

std::string composed(std::string_view name) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* form = icu::Normalizer2::getNFCInstance(status);
  std::string text;
  if (form == nullptr) return std::string(name);
  return form->normalize(icu::UnicodeString::fromUTF8(name), status).toUTF8String(text);
}

std::string_view folder_part(std::string_view path) { return path.substr(0, path.rfind('/') + 1); }

std::string_view file_part(std::string_view path) { return path.substr(path.rfind('/') + 1); }

std::string_view stem_part(std::string_view path) {
  const std::string_view file = file_part(path);
  return file.substr(0, file.rfind('.'));
}

std::vector<std::string_view> folders_above(std::string_view path) {
  std::vector<std::string_view> folders;
  for (std::size_t at = path.find('/'); at != path.npos; at = path.find('/', at + 1)) {
    folders.push_back(path.substr(0, at + 1));
  }
  return folders;
}

std::string_view folder_name(std::string_view folder) {
  return file_part(folder.substr(0, folder.size() - 1));
}

std::string_view common_folder(std::string_view path, std::string_view other) {
  return folder_part({path.begin(), std::ranges::mismatch(path, other).in1});
}

bool is_document(std::string_view name) {
  return in_lower_case(file_part(name)).starts_with("readme") ||
         is_among(extension_of(name), {".doc", ".docx", ".html", ".hwp", ".hwpx", ".jpeg", ".jpg",
                                       ".md", ".odt", ".pdf", ".png", ".pptx"});
}

std::string without_copy_number(std::string_view path) {
  const std::string_view stem = stem_part(path);
  const std::string_view mark = stem.ends_with(')') ? " (" : "-";
  const std::string_view numbered = stem.substr(0, stem.size() - (stem.ends_with(')') ? 1 : 0));
  const std::string_view marked = numbered.substr(0, numbered.find_last_not_of("0123456789") + 1);
  if (marked == numbered || marked == mark || !marked.ends_with(mark)) return std::string(path);
  const std::size_t start = folder_part(path).size();
  return std::string(path.substr(0, start + marked.size() - mark.size()))
      .append(path.substr(start + stem.size()));
}

}  // namespace gridjudge
