#include <iterator>
#include <set>
#include <sstream>

#include <gmock/gmock.h>
#include <hwy/targets.h>

#include "support/files.hpp"

namespace gridjudge::testing {
namespace {

TEST(SimdChoice, AgreesWithWhatTheKernelSaysOfTheProcessor) {
  if (HWY_ARCH_X86 == 0) GTEST_SKIP() << "make test-arm64 covers the other targets";
  std::istringstream details(contents("/proc/cpuinfo"));
  const std::set<std::string> flags{std::istream_iterator<std::string>(details), {}};
  for (const auto& [target, flag] : {std::pair<std::int64_t, const char*>{HWY_SSSE3, "ssse3"},
                                     {HWY_AVX2, "avx2"},
                                     {HWY_AVX3, "avx512bw"}}) {
    EXPECT_EQ((hwy::SupportedTargets() & target) != 0, flags.contains(flag)) << flag;
  }
}

}  // namespace
}  // namespace gridjudge::testing
