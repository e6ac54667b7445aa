#pragma once

#include <compare>
#include <string_view>

#include "core/random.hpp"
#include "grammar/language/memory_limit.hpp"

namespace gridjudge::grammar {

/// An impossible operation, such as a division by zero. Whoever catches it adds the place.
struct ValueError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// An integer of any size, an exact fraction, or a string. Those that fit 64 bits cost no memory.
class Value {
 public:
  Value(std::int64_t small = 0) : small_(small) {}
  /// `spelling` is digits, perhaps after a minus.
  static Value integer(std::string_view spelling);
  static Value octal(std::string_view digits);
  /// `spelling` may have a point and an exponent. The value counts as a float even if it is whole,
  /// so dividing it does not round.
  static Value decimal(std::string_view spelling);
  static Value string(std::string text);

  bool is_small() const { return large_ == nullptr; }
  bool is_integer() const;
  bool is_string() const;
  /// A number, rounded down and brought into the range of 64 bits.
  std::int64_t clamped() const { return is_small() ? small_ : clamp_large(); }
  const std::string& text() const;
  /// The count of bits in a number's whole part.
  std::size_t bits() const;
  /// Roughly what arithmetic on it costs, in steps of a grammar.
  std::size_t weight() const { return is_small() ? 0 : large_weight(); }

  Value floor() const;
  Value ceiling() const { return 0 - (0 - *this).floor(); }
  Value to_decimal() const;
  Value power(const Value& exponent) const;
  /// A random integer from 0 to this one, both included.
  Value draw_up_to(Random& random) const;

  /// An integer in full; a fraction or a string as a message would show it.
  std::string to_string() const;
  /// Equal values append the same bytes, and no value's bytes start another's.
  void append_key(CountedString& key) const;

  friend Value operator+(const Value& a, const Value& b) {
    std::int64_t sum = 0;
    const bool fits =
        a.is_small() && b.is_small() && !__builtin_add_overflow(a.small_, b.small_, &sum);
    return fits ? sum : calculate(a, '+', b);
  }
  friend Value operator-(const Value& a, const Value& b) {
    std::int64_t rest = 0;
    const bool fits =
        a.is_small() && b.is_small() && !__builtin_sub_overflow(a.small_, b.small_, &rest);
    return fits ? rest : calculate(a, '-', b);
  }
  friend Value operator*(const Value& a, const Value& b) {
    std::int64_t product = 0;
    const bool fits =
        a.is_small() && b.is_small() && !__builtin_mul_overflow(a.small_, b.small_, &product);
    return fits ? product : calculate(a, '*', b);
  }
  friend Value operator/(const Value& a, const Value& b) {
    return a.is_small() && b.is_small() && b.small_ > 0 ? a.small_ / b.small_
                                                        : calculate(a, '/', b);
  }
  friend Value operator%(const Value& a, const Value& b) {
    return a.is_small() && b.is_small() && b.small_ > 0 ? a.small_ % b.small_
                                                        : calculate(a, '%', b);
  }
  friend std::strong_ordering operator<=>(const Value& a, const Value& b) {
    return a.is_small() && b.is_small() ? a.small_ <=> b.small_ : compare(a, b) <=> 0;
  }
  friend bool operator==(const Value& a, const Value& b) { return std::is_eq(a <=> b); }

 private:
  struct Large;
  static Value calculate(const Value& a, char sign, const Value& b);
  static int compare(const Value& a, const Value& b);
  std::int64_t clamp_large() const;
  std::size_t large_weight() const;

  std::int64_t small_;
  std::shared_ptr<const Large> large_;
};

inline Value power_of_ten(std::int64_t exponent) {
  return exponent >= 0 ? Value(10).power(exponent)
                       : Value(1).to_decimal() / power_of_ten(-exponent);
}

// What a Habit asks of its numbers.
inline Value draw_up_to(const Value& most, Random& random) { return most.draw_up_to(random); }
inline int bits_in(const Value& number) { return static_cast<int>(number.bits()); }
inline Value two_to_the(int power, const Value& /*kind*/) {
  return power < 63 ? Value(std::int64_t{1} << power) : Value(2).power(power);
}

inline Value distance(const Value& a, const Value& b) { return a < b ? b - a : a - b; }

}  // namespace gridjudge::grammar
