#pragma once

#include <cstdint>
#include <string_view>

namespace gridjudge {

// A problem's scanner reads one case in the statement's exact layout with SIMD, and checks every
// rule. For any other text it returns an empty Extent and gives no reason. The slower LineReader
// then either accepts the case or says what is wrong with it.

/// A scanner may load this many bytes before its text, and this many from the text's start.
inline constexpr std::size_t kScanMargin = 8;
inline constexpr std::size_t kScanReach = 2048;

/// Asks early for the text of a later case. The processor does so by itself only within a page.
inline void prefetch_beyond(const char* text) { __builtin_prefetch(text + kScanReach); }

struct Extent {
  std::uint32_t bytes = 0;
  std::uint32_t lines = 0;
};

/// The extent of `text` up to the next line that starts a case. Its first line with a token is
/// skipped, as that starts the present case.
Extent extent_to_next_case(std::string_view text, bool (*starts_case)(std::string_view));

/// Reads the numbers of a case's header and other short lists. Once it fails, it stays failed.
class ExactCursor {
 public:
  explicit ExactCursor(const char* text) : next_(text) {}

  const char* position() const { return next_; }
  bool failed() const { return failed_; }

  /// A number from `min` to `max`, of at most kDigits with no leading zero, then `separator`.
  template <int kDigits>
  int number(int min, int max, char separator) {
    // Lengths are unpredictable, so this is arithmetic and has no branches.
    const unsigned first = digit(0);
    static_assert(kDigits <= 3);
    const unsigned two = kDigits >= 2 && digit(1) < 10 ? 1 : 0;
    const unsigned three = two & (kDigits >= 3 && digit(2) < 10 ? 1 : 0);
    unsigned value = first + two * (9 * first + digit(1));
    value += three * (9 * value + digit(2));
    next_ += 2 + two + three;
    failed_ |= first > 9;
    failed_ |= first < two;
    failed_ |= next_[-1] != separator;
    failed_ |= value - min > static_cast<unsigned>(max - min);
    return static_cast<int>(value);
  }

 private:
  unsigned digit(int offset) const { return static_cast<unsigned char>(next_[offset] - '0'); }

  const char* next_;
  bool failed_ = false;
};

}  // namespace gridjudge
