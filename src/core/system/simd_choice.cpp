// All that Highway's headers need of its library. The library itself times the processor's clock
// whenever it is loaded, which takes as long as solving thousands of cases.

#include <sys/auxv.h>

#include <cstdio>
#include <cstdlib>

#include <hwy/targets.h>

namespace hwy {

/// Each target needs the features in its HWY_TARGET_STR.
std::int64_t SupportedTargets() {
  std::int64_t targets = HWY_STATIC_TARGET | HWY_SCALAR | HWY_EMU128;
#if HWY_ARCH_X86
#define HAS(feature) (__builtin_cpu_supports(feature) != 0)
  if (!HAS("ssse3")) return targets;
  targets |= HWY_SSSE3;
  if (!HAS("sse4.2") || !HAS("pclmul") || !HAS("aes")) return targets;
  targets |= HWY_SSE4;
  if (!HAS("avx2") || !HAS("bmi") || !HAS("bmi2") || !HAS("fma")) return targets;
  targets |= HWY_AVX2;
  if (HAS("avx512vl") && HAS("avx512dq") && HAS("avx512bw")) targets |= HWY_AVX3;
#undef HAS
#elif HWY_ARCH_ARM_A64
  if ((getauxval(AT_HWCAP) & HWCAP_AES) != 0) targets |= HWY_NEON;
  if ((getauxval(AT_HWCAP) & HWCAP_SVE) != 0) targets |= HWY_SVE;
#endif
  return targets;
}

ChosenTarget& GetChosenTarget() {
  static ChosenTarget chosen;
  return chosen;
}

/// For a failed assertion in a debug build.
void Abort(const char* file, int line, const char* /*format*/, ...) {
  std::fprintf(stderr, "%s:%d: an assertion of Highway's failed\n", file, line);
  std::abort();
}

}  // namespace hwy
