#pragma once

#include <gtest/gtest.h>

#include "sandbox/sandbox.hpp"

/// Skips the test, with the reason, on a machine that cannot confine programs.
#define SKIP_WITHOUT_SANDBOX()                     \
  try {                                            \
    gridjudge::require_sandbox();                  \
  } catch (const gridjudge::MachineError& error) { \
    GTEST_SKIP() << error.what();                  \
  }
