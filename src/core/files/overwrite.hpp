#pragma once

#include <string_view>

#include "core/error.hpp"

namespace gridjudge {

/// When a folder of output may replace a file: one that gridjudge wrote, and anybody else's.
struct OverwriteRule {
  enum class When { with_force, never };
  struct Guard {
    When when;
    std::string_view refusal;  ///< What to tell the user, after the path.
  };

  Guard ours;
  Guard foreign;

  /// Throws a UsageError unless what is at `path` may go.
  void check(const fs::path& path, bool is_ours, bool force) const;
};

}  // namespace gridjudge
