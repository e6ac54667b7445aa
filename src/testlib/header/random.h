#pragma once

// A generator's random numbers. They depend on its arguments alone, and are not those that the
// real testlib draws.

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <iterator>
#include <set>
#include <string>
#include <type_traits>
#include <vector>

#include "pattern.h"

// NOLINTBEGIN(readability-identifier-naming)
class random_t {
  using Unsigned = unsigned long long;

 public:
  void setSeed(long long seed) { state_ = seed; }
  void setSeed(int argc, char* argv[]) {
    state_ = 0;
    for (int index = 1; index < argc; ++index) {
      for (const unsigned char letter : std::string_view(argv[index])) state_ = bits() ^ letter;
      state_ = bits();
    }
  }
  // NOLINTEND(readability-identifier-naming)

  // A template would not convert mixed arguments to the types that programs count on.

  /// From 0 up to, but without, `end`.
  int next(int end) { return below(end, 0); }
  unsigned next(unsigned end) { return below(end, 0); }
  long next(long end) { return below(end, 0); }
  unsigned long next(unsigned long end) { return below(end, 0); }
  long long next(long long end) { return below(end, 0); }
  Unsigned next(Unsigned end) { return below(end, 0); }
  double next(double end) { return wnext(0.0, end, 0); }
  double next() { return static_cast<double>(bits() >> 11) * 0x1p-53; }

  /// From `low` to `high`. Only an integer can be `high` itself.
  int next(int low, int high) { return between(low, high, 0); }
  unsigned next(unsigned low, unsigned high) { return between(low, high, 0); }
  long next(long low, long high) { return between(low, high, 0); }
  unsigned long next(unsigned long low, unsigned long high) { return between(low, high, 0); }
  long long next(long long low, long long high) { return between(low, high, 0); }
  Unsigned next(Unsigned low, Unsigned high) { return between(low, high, 0); }
  double next(double low, double high) { return wnext(low, high, 0); }

  /// The greatest of `bias` + 1 draws or, if `bias` is negative, the least of 1 - `bias`.
  int wnext(int end, int bias) { return below(end, bias); }
  unsigned wnext(unsigned end, int bias) { return below(end, bias); }
  long wnext(long end, int bias) { return below(end, bias); }
  unsigned long wnext(unsigned long end, int bias) { return below(end, bias); }
  long long wnext(long long end, int bias) { return below(end, bias); }
  Unsigned wnext(Unsigned end, int bias) { return below(end, bias); }
  double wnext(double end, int bias) { return wnext(0.0, end, bias); }
  double wnext(int bias) { return wnext(0.0, 1.0, bias); }

  int wnext(int low, int high, int bias) { return between(low, high, bias); }
  int wnext(unsigned low, unsigned high, int bias) {
    return static_cast<int>(between(low, high, bias));
  }
  long wnext(long low, long high, int bias) { return between(low, high, bias); }
  unsigned long wnext(unsigned long low, unsigned long high, int bias) {
    return between(low, high, bias);
  }
  long long wnext(long long low, long long high, int bias) { return between(low, high, bias); }
  Unsigned wnext(Unsigned low, Unsigned high, int bias) { return between(low, high, bias); }
  double wnext(double low, double high, int bias) {
    require(low < high, "a number is drawn from an empty range");
    return std::min(low + (high - low) * fraction(bias), std::nextafter(high, low));
  }

  std::string next(const std::string& source) {
    Dice dice{*this};
    std::string text;
    gridjudge::testlib::Shape::kept(source).generate(dice, text);
    return text;
  }
  std::string next(const char* form, ...) {
    FMT_TO_RESULT(form, form, source);
    return next(source);
  }

  template <class Iterator>
  typename std::iterator_traits<Iterator>::value_type wany(const Iterator& first,
                                                           const Iterator& last, int bias) {
    return *std::next(first, below(std::distance(first, last), bias));
  }
  template <class Items>
  typename Items::value_type wany(const Items& items, int bias) {
    return *std::next(items.begin(), below(items.size(), bias));
  }
  template <class Iterator>
  typename std::iterator_traits<Iterator>::value_type any(const Iterator& first,
                                                          const Iterator& last) {
    return wany(first, last, 0);
  }
  template <class Items>
  typename Items::value_type any(const Items& items) {
    return wany(items, 0);
  }

  template <class Iterator>
  void shuffle(Iterator first, Iterator last) {
    for (auto left = last - first; left > 1; --left) {
      std::iter_swap(first + (left - 1), first + below(left, 0));
    }
  }

  template <class Size, class Item>
  std::vector<Item> perm(Size size, Item first) {
    require(static_cast<long long>(size) >= 0, "a permutation has a negative size");
    std::vector<Item> items(size);
    for (Item& item : items) item = first++;
    shuffle(items.begin(), items.end());
    return items;
  }
  template <class Size>
  std::vector<Size> perm(Size size) {
    return perm(size, Size(0));
  }

  /// `size` different numbers from `low` to `high`, in random order.
  template <class Integer>
  std::vector<Integer> distinct(int size, Integer low, Integer high) {
    if (size == 0) return {};
    const Unsigned span = static_cast<Unsigned>(high) - static_cast<Unsigned>(low);
    require(size > 0 && low <= high && static_cast<Unsigned>(size - 1) <= span,
            "a range has too few distinct numbers");
    std::vector<Integer> items;
    if (span / 4 < static_cast<Unsigned>(size)) {
      items = perm(span + 1, low);
      items.resize(size);
    }
    for (std::set<Integer> seen; static_cast<int>(items.size()) < size;) {
      const Integer item = between(low, high, 0);
      if (seen.insert(item).second) items.push_back(item);
    }
    return items;
  }
  template <class Integer>
  std::vector<Integer> distinct(int size, Integer end) {
    require(size == 0 || end > 0, "a range has too few distinct numbers");
    return distinct<Integer>(size, 0, end - 1);
  }

  /// `size` numbers of at least `least` that add up to `sum`.
  template <class Integer>
  std::vector<Integer> partition(int size, Integer sum, Integer least = 1) {
    require(size == 0 ? sum == 0 : size > 0 && least * size <= sum, "a sum has no such partition");
    if (size == 0) return {};
    // What is spare lies in a row with the walls between the parts.
    const Integer row = sum - least * size + size - 1;
    std::vector<Integer> parts = distinct(size - 1, row);
    std::sort(parts.begin(), parts.end());
    parts.push_back(row);
    for (int index = size - 1; index > 0; --index) parts[index] -= parts[index - 1] + 1;
    for (Integer& part : parts) part += least;
    return parts;
  }

 private:
  struct Dice {
    std::size_t count(std::size_t least, std::size_t most) {
      require(most != SIZE_MAX, "a text cannot be drawn from a pattern with * or +");
      return numbers.between(least, most, 0);
    }
    char letter(const std::string& choices) { return numbers.any(choices); }
    std::size_t alternative(std::size_t among) { return numbers.below(among, 0); }

    random_t& numbers;
  };

  static void require(bool condition, const char* fault) {
    if (!condition) gridjudge::testlib::misuse(fault);
  }

  /// SplitMix64.
  Unsigned bits() {
    Unsigned mixed = state_ += 0x9E3779B97F4A7C15;
    mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB;
    return mixed ^ (mixed >> 31);
  }

  /// The greatest of k even fractions is spread as the k-th root of one.
  double fraction(int bias) {
    if (bias == 0) return next();
    const double greatest = std::pow(next(), 1 / (std::fabs(bias) + 1));
    return bias > 0 ? greatest : 1 - greatest;
  }

  Unsigned up_to(Unsigned most) {
    if (most == 0) return 0;
    for (;;) {
      const Unsigned drawn = bits() >> __builtin_clzll(most);
      if (drawn <= most) return drawn;
    }
  }

  Unsigned up_to(Unsigned most, int bias) {
    // A fraction is too coarse to reach every long number, so it only stands in for many draws.
    if (bias < -32 || bias > 32) {
      const double drawn = fraction(bias) * (static_cast<double>(most) + 1);
      return drawn < static_cast<double>(most) ? static_cast<Unsigned>(drawn) : most;
    }
    Unsigned best = up_to(most);
    for (int more = std::abs(bias); more > 0; --more) {
      best = bias > 0 ? std::max(best, up_to(most)) : std::min(best, up_to(most));
    }
    return best;
  }

  template <class Integer>
  Integer between(Integer low, Integer high, int bias) {
    require(low <= high, "a number is drawn from an empty range");
    const auto start = static_cast<Unsigned>(low);
    return static_cast<Integer>(start + up_to(static_cast<Unsigned>(high) - start, bias));
  }

  template <class Integer>
  Integer below(Integer end, int bias) {
    require(end > 0, "a number is drawn from an empty range");
    return between<Integer>(0, end - 1, bias);
  }

  Unsigned state_ = 0;
};

inline random_t rnd;

template <class Iterator>
void shuffle(Iterator first, Iterator last) {
  rnd.shuffle(first, last);
}
