#pragma once

#include <sys/syscall.h>
#include <unistd.h>

#include <gtest/gtest.h>

#include "core/names.hpp"
#include "sandbox/confinement.hpp"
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

/// Empty if this machine can confine programs in that way.
inline std::string why_not(Confinement confinement) {
  if (confinement == Confinement::landlock)
    return syscall(SYS_landlock_create_ruleset, nullptr, 0, 1) > 0 ? "" : "there is no Landlock";
  const bool works = confinement == Confinement::none || sandbox_probe().exit_code == 0;
  return works ? "" : "bubblewrap fails: " + sandbox_probe().err;
}

inline std::string confinement_name(const ::testing::TestParamInfo<Confinement>& test) {
  return std::string(name_of(test.param));
}

inline const auto kEveryConfinement =
    ::testing::Values(Confinement::namespaces, Confinement::landlock, Confinement::none);

}  // namespace gridjudge::testing

/// Skips the test, with the reason, on a machine that cannot confine programs.
#define SKIP_UNLESS_CONFINED_BY(confinement)             \
  if (!gridjudge::testing::why_not(confinement).empty()) \
  GTEST_SKIP() << gridjudge::testing::why_not(confinement)
#define SKIP_WITHOUT_SANDBOX() SKIP_UNLESS_CONFINED_BY(gridjudge::Confinement::namespaces)
