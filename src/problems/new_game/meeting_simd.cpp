#include <bit>
#include <numeric>

#include "problems/new_game/track.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "problems/new_game/meeting_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "problems/byte_bits-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridjudge::new_game::tracks::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using gridjudge::HWY_NAMESPACE::bits_of;

/// Bit i says that a[i] + offset == b[i].
HWY_INLINE std::uint32_t same_cells(const std::uint8_t* a, std::uint8_t offset,
                                    const std::uint8_t* b) {
  const hn::CappedTag<std::uint8_t, kWindow> bytes;
  std::uint32_t bits = 0;
  for (std::size_t i = 0; i < kWindow; i += hn::Lanes(bytes)) {
    const auto moved = hn::Add(hn::LoadU(bytes, a + i), hn::Set(bytes, offset));
    bits |= bits_of(bytes, hn::Eq(moved, hn::LoadU(bytes, b + i))) << i;
  }
  return bits;
}

/// A common multiple: the least one for the short periods that nearly all tracks have.
HWY_INLINE int joint_period(int a, int b) {
  constexpr int kShort = 48;
  static constexpr auto kLeast = [] {
    std::array<std::array<std::uint16_t, kShort>, kShort> least{};
    for (int x = 0; x < kShort; ++x) {
      for (int y = 0; y < kShort; ++y) least[x][y] = std::lcm(x, y);
    }
    return least;
  }();
  return std::max(a, b) < kShort ? kLeast[a][b] : a * b;
}

HWY_INLINE int next_window(const Track& track, int index) {
  index += kWindow;
  return index - (index >= track.lead + track.span ? track.span : 0);
}

int find_meeting(const Track& a, const Track& b) {
  // Only an end piece moves a stack, so these four slots are the only ones to look at.
  const std::array slots{a.ends[0].piece, a.ends[1].piece, b.ends[0].piece, b.ends[1].piece};
  const std::array a_cells{a.cells[0], a.cells[1], a.after(slots[2], a.cells),
                           a.after(slots[3], a.cells)};
  const std::array b_cells{b.after(slots[0], b.cells), b.after(slots[1], b.cells), b.cells[0],
                           b.cells[1]};
  const std::uint8_t offset = a.offset - b.offset;

  const int since = std::max(a.since, b.since);
  int turn = since / kSlots;
  const int both_repeat = std::max({turn, a.first_turn() + a.lead, b.first_turn() + b.lead}) + 1;
  const int last_turn = std::min(both_repeat + joint_period(a.period, b.period), kLastTurn);
  int a_index = a.index_of(turn);
  int b_index = b.index_of(turn);
  for (int first_slot = since % kSlots; turn <= last_turn; turn += kWindow, first_slot = 0) {
    std::array<std::uint32_t, 4> hits;
    for (int i = 0; i < 4; ++i) {
      hits[i] = same_cells(a_cells[i] + a_index, offset, b_cells[i] + b_index) &
                ~static_cast<std::uint32_t>(slots[i] < first_slot);
    }
    if ((hits[0] | hits[1] | hits[2] | hits[3]) != 0) {
      int moment = kNoMoment;
      for (int i = 0; i < 4; ++i) {
        moment = std::min(moment, (turn + std::countr_zero(hits[i])) * kSlots + slots[i]);
      }
      return moment;
    }
    a_index = next_window(a, a_index);
    b_index = next_window(b, b_index);
  }
  return kNoMoment;
}

FindMeeting meeting_finder() { return find_meeting; }

}  // namespace gridjudge::new_game::tracks::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridjudge::new_game::tracks {

HWY_EXPORT(meeting_finder);
FindMeeting meeting_finder() { return HWY_DYNAMIC_DISPATCH(meeting_finder)(); }

}  // namespace gridjudge::new_game::tracks
#endif
