#pragma once

#include <gtest/gtest.h>
#include <hwy/targets.h>

namespace gridjudge::testing {

/// Calls `check` once for each SIMD target that is compiled in and that the processor can run.
template <class Check>
void on_every_simd_target(Check check) {
  for (const auto target : hwy::SupportedAndGeneratedTargets()) {
    SCOPED_TRACE(hwy::TargetName(target));
    hwy::GetChosenTarget().Update(target);
    check();
  }
  hwy::GetChosenTarget().DeInit();
}

}  // namespace gridjudge::testing
