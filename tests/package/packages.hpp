#pragma once

#include <gmock/gmock.h>

#include "core/text/characters.hpp"
#include "package/package.hpp"
#include "support/files.hpp"

namespace gridjudge::testing {

inline constexpr const char* k2025 = "problem_format_version: 2025-09\n";

/// A package that tests write file by file.
class PackageFiles : public ::testing::Test {
 protected:
  void add(const std::string& name, std::string_view text) const { put(folder_ / name, text); }
  void add_cases(const Words& names) const {
    for (const std::string& name : names) {
      add("data/" + name + ".in", "1\n");
      add("data/" + name + ".ans", "1\n");
    }
  }
  Package read() const { return read_package(folder_.path()); }

  /// Why it cannot be read, with paths from the package's folder on.
  std::string refusal() const {
    try {
      read_examples(folder_.path(), read().metadata);
    } catch (const UsageError& error) {
      return with_each_replaced(error.what(), folder_.path().string() + "/", "");
    }
    return "no refusal";
  }

  ScratchFolder folder_;
};

}  // namespace gridjudge::testing
