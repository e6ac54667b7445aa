#include "grammar/language/value.hpp"

#include <gmpxx.h>

#include <algorithm>
#include <bit>
#include <limits>

#include <fmt/format.h>

#include "core/text/display.hpp"
#include "core/text/numbers.hpp"

namespace gridjudge::grammar {
namespace {

constexpr std::size_t kMostDigits = 2'000'000;
constexpr std::size_t kMostBits = kMostDigits * 10 / 3;

void require_room(std::size_t bits) {
  if (bits > kMostBits)
    throw ValueError(fmt::format("a number has more than {} digits", with_commas(kMostDigits)));
}

std::size_t bits_of(const mpz_class& number) { return mpz_sizeinbase(number.get_mpz_t(), 2); }
std::size_t bits_of(const mpq_class& number) {
  return std::max(bits_of(number.get_num()), bits_of(number.get_den()));
}

}  // namespace

struct Value::Large {
  enum class Kind { integer, fraction, string };
  Kind kind;
  mpq_class number;
  std::string text;

  Large(Kind of_kind, mpq_class of_number, std::string of_text)
      : kind(of_kind), number(std::move(of_number)), text(std::move(of_text)) {
    MemoryLimit::take(bytes());
  }
  Large(const Large&) = delete;
  ~Large() { MemoryLimit::give_back(bytes()); }

  /// GMP allocates for the numerator and for the denominator, and may keep more than they need.
  std::size_t bytes() const {
    constexpr std::size_t kSmallestAllocations = 64;
    const std::size_t limbs = number.get_num_mpz_t()->_mp_alloc + number.get_den_mpz_t()->_mp_alloc;
    return sizeof(Large) + kSmallestAllocations + limbs * sizeof(mp_limb_t) + text.capacity();
  }

  static Value holding(Kind kind, mpq_class number, std::string text = "") {
    Value value;
    value.large_ = std::make_shared<const Large>(kind, std::move(number), std::move(text));
    return value;
  }

  static Value of(mpq_class number, bool is_integer) {
    if (is_integer && number.get_num().fits_slong_p()) return number.get_num().get_si();
    require_room(bits_of(number));
    return holding(is_integer ? Kind::integer : Kind::fraction, std::move(number));
  }

  static mpq_class number_in(const Value& value) {
    if (value.is_string())
      throw ValueError(fmt::format("found the string {}, expected a number", value.to_string()));
    return value.is_small() ? mpq_class(value.small_) : value.large_->number;
  }
};

Value Value::integer(std::string_view spelling) {
  if (const auto small = parse_number<std::int64_t>(spelling)) return *small;
  require_room(spelling.size() * 3);
  return Large::of(mpz_class(std::string(spelling), 10), true);
}

Value Value::octal(std::string_view digits) {
  return Large::of(mpz_class(std::string(digits), 8), true);
}

Value Value::decimal(std::string_view spelling) {
  const std::size_t exponent_at = std::min(spelling.find_first_of("eE"), spelling.size());
  std::string digits(spelling.substr(0, exponent_at));
  Value exponent;
  if (exponent_at < spelling.size())
    exponent = integer(spelling.substr(exponent_at + (spelling[exponent_at + 1] == '+' ? 2 : 1)));
  if (const std::size_t point = digits.find('.'); point != std::string::npos) {
    digits.erase(point, 1);
    exponent = exponent - static_cast<std::int64_t>(digits.size() - point);
  }
  require_room(distance(exponent, 0).clamped());
  return integer(digits).to_decimal() * power_of_ten(exponent.clamped());
}

Value Value::string(std::string text) {
  return Large::holding(Large::Kind::string, 0, std::move(text));
}

bool Value::is_integer() const { return is_small() || large_->kind == Large::Kind::integer; }
bool Value::is_string() const { return !is_small() && large_->kind == Large::Kind::string; }

std::int64_t Value::clamp_large() const {
  using Limits = std::numeric_limits<std::int64_t>;
  return std::clamp(floor(), Value(Limits::min()), Value(Limits::max())).small_;
}

std::size_t Value::large_weight() const {
  return 4 + bits_of(large_->number) / 16 + large_->text.size() / 64;
}

const std::string& Value::text() const {
  if (!is_string())
    throw ValueError(
        fmt::format("found the number {}, expected a string", excerpt(to_string(), 40)));
  return large_->text;
}

std::size_t Value::bits() const {
  if (is_small() && small_ >= 0) return std::bit_width(static_cast<std::uint64_t>(small_));
  return bits_of(Large::number_in(floor()));
}

Value Value::floor() const {
  if (is_integer()) return *this;
  const mpq_class number = Large::number_in(*this);
  mpz_class whole;
  mpz_fdiv_q(whole.get_mpz_t(), number.get_num_mpz_t(), number.get_den_mpz_t());
  return Large::of(whole, true);
}

Value Value::to_decimal() const { return Large::of(Large::number_in(*this), false); }

Value Value::power(const Value& exponent) const {
  if (!exponent.is_small() || exponent.small_ < 0) {
    throw ValueError(fmt::format("found the exponent {}, expected an integer of 0 or more",
                                 excerpt(exponent.to_string(), 40)));
  }
  mpq_class number = Large::number_in(*this);
  require_room((bits_of(number) - 1) * std::min<std::size_t>(exponent.small_, kMostBits + 1));
  for (mpz_class* part : {&number.get_num(), &number.get_den()})
    mpz_pow_ui(part->get_mpz_t(), part->get_mpz_t(), exponent.small_);
  return Large::of(std::move(number), is_integer());
}

Value Value::draw_up_to(Random& random) const {
  if (is_small())
    return static_cast<std::int64_t>(random.next() % (static_cast<std::uint64_t>(small_) + 1));
  std::vector<std::uint64_t> words(bits() / 64 + 2);
  std::ranges::generate(words, [&] { return random.next(); });
  mpz_class drawn;
  mpz_import(drawn.get_mpz_t(), words.size(), 1, sizeof(std::uint64_t), 0, 0, words.data());
  return Large::of(mpz_class(drawn % (large_->number.get_num() + 1)), true);
}

std::string Value::to_string() const {
  if (is_small()) return std::to_string(small_);
  if (is_string()) return fmt::format("\"{}\"", printable(excerpt(large_->text, 40)));
  return is_integer() ? large_->number.get_str() : fmt::format("{:.15g}", large_->number.get_d());
}

void Value::append_key(CountedString& key) const {
  if (is_small()) {
    key.append(fmt::format_int(small_).c_str());
  } else if (is_string()) {
    key += fmt::format("{}\"{}", large_->text.size(), large_->text);
  } else {
    key += large_->number.get_str();
  }
  key += ',';
}

Value Value::calculate(const Value& a, char sign, const Value& b) {
  const mpq_class left = Large::number_in(a);
  const mpq_class right = Large::number_in(b);
  const bool are_integers = a.is_integer() && b.is_integer();
  if (sign == '+') return Large::of(left + right, are_integers);
  if (sign == '-') return Large::of(left - right, are_integers);
  if (sign == '*') return Large::of(left * right, are_integers);
  if (right == 0) throw ValueError("found a division by zero");
  if (!are_integers && sign == '%') throw ValueError("found a float beside %, expected integers");
  if (!are_integers) return Large::of(left / right, false);
  return Large::of(sign == '/' ? mpz_class(left.get_num() / right.get_num())
                               : mpz_class(left.get_num() % right.get_num()),
                   true);
}

int Value::compare(const Value& a, const Value& b) {
  return a.is_string() ? a.text().compare(b.text()) : cmp(Large::number_in(a), Large::number_in(b));
}

}  // namespace gridjudge::grammar
