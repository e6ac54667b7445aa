// Included once for each Highway target, hence the toggle in place of #pragma once.
#if defined(GRIDJUDGE_BYTE_BITS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDJUDGE_BYTE_BITS_INL
#undef GRIDJUDGE_BYTE_BITS_INL
#else
#define GRIDJUDGE_BYTE_BITS_INL
#endif

#include <bit>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gridjudge::HWY_NAMESPACE {

static_assert(std::endian::native == std::endian::little);

/// The lanes of `mask` as the low bits of a number, the first lane lowest.
template <class Tag>
HWY_INLINE std::uint64_t bits_of(Tag tag, hwy::HWY_NAMESPACE::Mask<Tag> mask) {
  namespace hn = hwy::HWY_NAMESPACE;
  if constexpr (sizeof(hn::TFromD<Tag>) == 2) {
    // For AVX2, Highway gathers these bits with PEXT, which is very slow on an AMD Zen 1 or 2.
    const hn::Rebind<std::int8_t, Tag> bytes;
    const auto lanes = hn::BitCast(hn::RebindToSigned<Tag>(), hn::VecFromMask(tag, mask));
    return bits_of(bytes, hn::MaskFromVec(hn::DemoteTo(bytes, lanes)));
  } else {
    std::uint64_t bits = 0;
    hn::StoreMaskBits(tag, mask, reinterpret_cast<std::uint8_t*>(&bits));
    return bits;
  }
}

}  // namespace gridjudge::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
