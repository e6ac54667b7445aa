// Included once for each Highway target, hence the toggle in place of #pragma once.
#if defined(GRIDJUDGE_SNAKE_APPLES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDJUDGE_SNAKE_APPLES_INL
#undef GRIDJUDGE_SNAKE_APPLES_INL
#else
#define GRIDJUDGE_SNAKE_APPLES_INL
#endif

#include <algorithm>

#include <hwy/highway.h>

#include "native/snake/fast/runs-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridjudge::snake::HWY_NAMESPACE {

/// Counts the apples that the snake has eaten, each in a byte lane. It follows the runs only as far
/// as it is asked to, and in pairs, so that a row always comes first.
class Apples {
 public:
  explicit Apples(const Case& game) : game_(game) {
    for (std::size_t i = 0; i < outlived_.size(); i += hn::Lanes(kApples))
      hn::StoreU(hn::Zero(kApples), kApples, &outlived_[i]);
  }

  /// The snake's length when `run` has got as far as `place`.
  int length_at(const Runs& runs, int run, int place) {
    const int end = std::max(followed_, run + run % 2);
    int length = 1;
    for (int i = 0; i < game_.apple_count; i += static_cast<int>(hn::Lanes(kApples))) {
      AppleLanes rows;
      AppleLanes columns;
      hn::LoadInterleaved2(kApples, reinterpret_cast<const std::int8_t*>(&game_.apples[i]), rows,
                           columns);
      AppleLanes outlived = hn::LoadU(kApples, &outlived_[i]);
      auto is_left = hn::Eq(outlived, all(followed_));
      for (const std::int16_t* line = runs.lines() + followed_; line < runs.lines() + end;
           line += 2) {
        is_left = hn::AndNot(is_on_run(rows, columns, line, line[1]), is_left);
        outlived = hn::Sub(outlived, hn::VecFromMask(kApples, is_left));
        is_left = hn::AndNot(is_on_run(columns, rows, line + 1, line[2]), is_left);
        outlived = hn::Sub(outlived, hn::VecFromMask(kApples, is_left));
      }
      hn::StoreU(outlived, kApples, &outlived_[i]);

      const AppleLanes swap = hn::And(hn::Xor(rows, columns), all(-(run % 2)));
      const auto is_eaten =
          hn::Or(hn::Lt(outlived, all(run)),
                 is_on_run(hn::Xor(rows, swap), hn::Xor(columns, swap), runs.lines() + run, place));
      const auto is_given = hn::FirstN(kApples, game_.apple_count - i);
      length += static_cast<int>(hn::CountTrue(kApples, hn::And(is_eaten, is_given)));
    }
    followed_ = end;
    return length;
  }

 private:
  using Tag = hn::CappedTag<std::int8_t, 64>;
  using AppleLanes = hn::Vec<Tag>;
  static constexpr Tag kApples{};

  static AppleLanes all(int value) { return hn::Set(kApples, static_cast<std::int8_t>(value)); }

  /// The apples on the run that keeps to `line`, up to `place`. Its first cell may be left out.
  static hn::Mask<Tag> is_on_run(AppleLanes across, AppleLanes along, const std::int16_t* line,
                                 int place) {
    const auto is_between = hn::Xor(hn::Gt(along, all(line[-1])), hn::Gt(along, all(place)));
    return hn::And(hn::Eq(across, all(line[0])), hn::Or(is_between, hn::Eq(along, all(place))));
  }

  const Case& game_;
  int followed_ = 0;
  /// By apple: how many of the runs that have been followed ended before it was eaten.
  std::array<std::int8_t, Case::kRoom> outlived_;
};

}  // namespace gridjudge::snake::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
