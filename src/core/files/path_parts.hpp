#pragma once

// Takes apart the names of files in a hand-in, an archive or a package. Such a name is a relative
// path in UTF-8, and the name of a folder ends with a slash.

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace gridjudge {

using NameSet = std::set<std::string, std::less<>>;

/// macOS stores a Korean syllable or an accented letter in pieces, but programs spell it whole.
std::string composed(std::string_view name);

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

}  // namespace gridjudge
