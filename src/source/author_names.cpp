#include "source/author_names.hpp"

#include <algorithm>
#include <cctype>

namespace gridjudge {
namespace {

bool can_be_in_a_name(unsigned char byte) {
  return byte >= 0x80 || std::isalnum(byte) != 0 || byte == '_' || byte == '-';
}

}  // namespace

void restore_names(std::string& message, const ProgramSource& source) {
  std::string restored;
  for (std::string_view rest = message; !rest.empty();) {
    // Tools are given the name under one of these folders, and may print it without.
    std::string_view name = rest;
    for (const std::string_view folder : {"./", "/program/"}) {
      if (name.starts_with(folder)) name.remove_prefix(folder.size());
    }
    const auto file = std::ranges::find_if(source.files, [&](const SourceFile& each) {
      return !each.handed_in_as.empty() && name.starts_with(each.name) &&
             (name.size() == each.name.size() || !can_be_in_a_name(name[each.name.size()]));
    });
    const bool starts_word =
        restored.empty() || (!can_be_in_a_name(restored.back()) && restored.back() != '/');
    if (file != source.files.end() && starts_word) {
      restored += file->handed_in_as;
      rest = name.substr(file->name.size());
    } else {
      restored += rest[0];
      rest.remove_prefix(1);
    }
  }
  message = std::move(restored);
}

}  // namespace gridjudge
