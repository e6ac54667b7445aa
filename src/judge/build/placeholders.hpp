#pragma once

#include "core/system/child_process.hpp"

namespace gridjudge {

/// What the placeholders of a command stand for.
struct Placeholders {
  fs::path folder;
  std::string source;
  Words sources;
  std::string main_class;
  std::string dialect;
  std::uint64_t memory_mb = 0;
};

Words fill_in(const Words& command, const Placeholders& values);

}  // namespace gridjudge
