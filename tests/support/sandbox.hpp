#pragma once

#include <gtest/gtest.h>

#include "support/program.hpp"

namespace gridjudge::testing {

/// Asks bubblewrap rather than gridjudge, so that a bug of ours fails tests instead of skipping
/// them.
inline const Outcome& sandbox_probe() {
  static const Outcome outcome =
      Process({"sh", "-c", "bwrap --unshare-all --unshare-user --ro-bind / / --proc /proc true"},
              "/")
          .wait();
  return outcome;
}

}  // namespace gridjudge::testing

/// Skips the test, with the reason, on a machine that cannot confine programs.
#define SKIP_WITHOUT_SANDBOX()                            \
  if (gridjudge::testing::sandbox_probe().exit_code != 0) \
  GTEST_SKIP() << "no sandbox here: " << gridjudge::testing::sandbox_probe().err
