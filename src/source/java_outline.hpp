#pragma once

#include "core/files/path_parts.hpp"

namespace gridjudge {

struct JavaOutline {
  std::string public_type;  ///< javac demands that the file be named after it.
  std::string main_class;   ///< As `java` takes it, with its package. Empty if there is no main.
  NameSet used_types;       ///< Those of other files that it makes or calls.
};

JavaOutline outline_java(std::string_view code);

}  // namespace gridjudge
