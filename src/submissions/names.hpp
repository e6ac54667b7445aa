#pragma once

// The names of submitted files, which are relative paths in UTF-8. A folder's ends with a slash.

#include <algorithm>
#include <initializer_list>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace gridjudge {

using NameSet = std::set<std::string, std::less<>>;

/// macOS stores a Korean syllable or an accented letter in pieces, but programs spell it whole.
std::string composed(std::string_view name);

/// Changes only ASCII letters.
std::string in_lower_case(std::string_view text);

inline bool is_among(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::ranges::find(names, name) != names.end();
}

/// For "a/b/c.py": "a/b/", "c.py" and "c".
std::string_view folder_part(std::string_view path);
std::string_view file_part(std::string_view path);
std::string_view stem_part(std::string_view path);

/// For "a/b/c.py": "a/" and "a/b/".
std::vector<std::string_view> folders_above(std::string_view path);

/// For "a/b/": "b".
std::string_view folder_name(std::string_view folder);

/// The longest folder that holds both, which may be the empty one.
std::string_view common_folder(std::string_view path, std::string_view other);

/// True for the name of a report or a picture, which is neither a program nor its answers.
bool is_document(std::string_view name);

/// Without the "-1" or " (1)" that Canvas or a browser puts before a repeated name's extension.
std::string without_copy_number(std::string_view path);

/// The first `most` names, and then how many more there are.
std::vector<std::string> first_names(std::vector<std::string> names, std::size_t most);

/// The first few names, for a message.
std::string list_some(std::vector<std::string> names);

}  // namespace gridjudge
