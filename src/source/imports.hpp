#pragma once

#include "source/language.hpp"

namespace gridjudge {

/// The modules and files that a script imports or requires.
NameSet imported_names(const Conventions& language, std::string_view code);

/// The names by which a script can import the file called `name`.
std::vector<std::string> import_names_of(std::string_view name);

/// Turns Python's `from .a import b` into `from package.a import b`. No line moves.
std::string with_absolute_imports(std::string_view code, const std::string& package);

/// True for a file that is imported by its folder's name.
bool stands_for_its_folder(std::string_view name);

}  // namespace gridjudge
