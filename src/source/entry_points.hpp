#pragma once

#include <string_view>

namespace gridjudge {

/// True if a program can start in the file called `name`: at its language's main function, or at
/// statements that stand outside any function.
bool has_entry_point(std::string_view name, std::string_view code);

/// True if Swift code runs from its top, which swiftc allows only in main.swift.
bool has_swift_statements(std::string_view code);

}  // namespace gridjudge
