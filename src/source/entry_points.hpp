#pragma once

#include "source/language.hpp"

namespace gridjudge {

/// True if a program can start in the file called `name`: at its language's main function, or at
/// statements that stand outside any function.
bool has_entry_point(const Conventions& language, std::string_view name, std::string_view code);

/// True if a Swift file is meant to run from its top, which swiftc allows only in main.swift.
bool is_swift_script(std::string_view name, std::string_view code);

}  // namespace gridjudge
