#pragma once

// What gridjudge and a validator that was linked with tools/scribe say to each other. The validator
// reads one Plan from standard input, and ends its standard output with one Trace.

#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "grammar/writing/habit.hpp"

namespace gridjudge::drawing {

using Integer = std::int64_t;
inline constexpr Integer kUnbounded = std::numeric_limits<Integer>::max();
inline constexpr int kNoSite = -1;

/// What a site reads. A decimal counts as a number, in units of its last digit.
enum class Sort : std::uint8_t {
  number,
  word,
  look,  ///< Whether the line or the file ends here: 1 if it does, and otherwise 0.
  line_end,
};

// A law is something that a site's values keep to, beyond their bounds. A validator demands such
// things in conditions that we cannot look into, so we try which of them make its cases valid.

inline constexpr int kDistinct = 1 << 0;
inline constexpr int kRising = 1 << 1;
inline constexpr int kFalling = 1 << 2;
// These compare a number with the one before it, or with kTwoBack, with the one before that.
inline constexpr int kAtLeastPrevious = 1 << 3;
inline constexpr int kAtMostPrevious = 1 << 4;
inline constexpr int kUnlikePrevious = 1 << 5;
inline constexpr int kNewPair = 1 << 6;
inline constexpr int kTwoBack = 1 << 7;
/// With those of the next site, the numbers are the edges of a simple, connected, acyclic
/// digraph.
inline constexpr int kEdges = 1 << 8;
inline constexpr int kSmallerEndFirst = 1 << 9;
inline constexpr int kAnyDirection = 1 << 10;
inline constexpr int kParents = 1 << 11;  ///< Each number is the parent of a vertex in a tree.
inline constexpr int kSymmetric = 1 << 12;
/// The sum of the numbers stays within the bound of one.
inline constexpr int kSharesBound = 1 << 13;
inline constexpr int kKnownWords = 1 << 14;
inline constexpr int kKnownLetters = 1 << 15;

/// What a site should give at one of its turns.
struct Wish {
  enum class Kind : std::uint8_t { draw, keep, keep_offset };
  Kind kind = Kind::draw;
  Integer number = 0;
  std::string word;

  void code(auto& coder) { coder(kind, number, word); }
};

/// How one call of the validator gets its values. Other sites are named by their index in the plan.
struct SitePlan {
  std::uint64_t key = 0;
  bool is_size = false;
  Integer cap = kUnbounded;  ///< A size or a word's length is drawn no larger than this.
  int laws = 0;
  /// The site whose number, plus `extra_rounds`, gives the rounds of the innermost loop.
  int counter = kNoSite;
  int extra_rounds = 0;
  int outer_counter = kNoSite;   ///< The same for the loop around that one.
  int length_counter = kNoSite;  ///< The site whose number is the length of this word.
  /// In a loop that no number counts: the site at which its rounds start, and what this site gives
  /// in the round that ends it.
  int open_head = kNoSite;
  Wish ending;
  int extra_vertices = 0;     ///< By how much the next site's upper bound exceeds this one's.
  std::vector<Integer> once;  ///< The numbers or letters that a grid holds exactly once.
  std::vector<std::string> words;
  std::string letters;
  std::vector<Wish> wishes;  ///< Once they are used up, values are drawn.

  void code(auto& coder) {
    coder(key, is_size, cap, laws, counter, extra_rounds, outer_counter, length_counter, open_head,
          ending, extra_vertices, once, words, letters, wishes);
  }
};

/// From that many values on, the draws follow another seed.
struct Reseeding {
  Integer from = 0;
  std::uint64_t seed = 0;

  void code(auto& coder) { coder(from, seed); }
};

struct Plan {
  bool only_reads = false;
  std::string text;  ///< What is to be read.
  std::vector<Reseeding> seeds;
  grammar::Scale scale = grammar::Scale::tiny;
  bool is_uniform = false;
  Integer window = kUnbounded;  ///< Numbers are drawn no further than this from their plainest.
  Integer most_values = 0;
  std::vector<SitePlan> sites;
  /// The wishes of all sites that are not listed, as words.
  std::vector<Wish> stray_wishes;

  void code(auto& coder) {
    coder(only_reads, text, seeds, scale, is_uniform, window, most_values, sites, stray_wishes);
  }
};

/// A call that the validator has made.
struct Call {
  std::uint64_t key = 0;  ///< The same in every run.
  Sort sort = Sort::number;
  unsigned line = 0;
  unsigned column = 0;
  std::string alphabet;  ///< Of a word with a pattern.

  void code(auto& coder) { coder(key, sort, line, column, alphabet); }
};

/// One turn of a call. For a word, the three numbers are lengths.
struct Choice {
  std::uint32_t call = 0;
  std::uint32_t at = 0;
  Integer low = 0;
  Integer high = 0;
  Integer value = 0;

  void code(auto& coder) { coder(call, at, low, high, value); }
};

struct Trace {
  enum class Outcome : std::uint8_t { rejected, too_large, accepted };

  Outcome outcome = Outcome::rejected;
  /// It was written with a look ahead or letter by letter, so it might be read in another way.
  bool needs_rereading = false;
  std::string text;
  std::vector<Call> calls;
  std::vector<Choice> choices;
  Integer values = 0;  ///< The choices that are no line ends.
  // Of a rejection.
  unsigned line = 0;
  std::uint64_t at = 0;
  std::string message;

  bool is_accepted() const { return outcome == Outcome::accepted; }
  void code(auto& coder) {
    coder(outcome, needs_rereading, text, calls, choices, values, line, at, message);
  }
};

/// Writes or reads the structs above. Numbers take seven bits a byte, with the sign in the lowest.
template <bool kWrites>
struct Coder {
  std::conditional_t<kWrites, std::string, std::string_view> bytes;

  void operator()(auto&... fields) { (take(fields), ...); }

 private:
  template <class Field>
  void take(Field& field) {
    if constexpr (!std::is_scalar_v<Field>) {
      field.code(*this);
    } else if constexpr (kWrites) {
      const auto number = static_cast<Integer>(field);
      std::uint64_t bits = static_cast<std::uint64_t>(number) << 1 ^ (number >> 63);
      for (; bits >= 128; bits >>= 7) bytes += static_cast<char>(bits | 128);
      bytes += static_cast<char>(bits);
    } else {
      std::uint64_t bits = 0;
      for (int shift = 0, byte = 128; byte >= 128 && shift < 64 && !bytes.empty(); shift += 7) {
        byte = static_cast<unsigned char>(bytes.front());
        bytes.remove_prefix(1);
        bits |= static_cast<std::uint64_t>(byte & 127) << shift;
      }
      field = static_cast<Field>(static_cast<Integer>(bits >> 1 ^ -(bits & 1)));
    }
  }

  /// No list can have more items than there are bytes left.
  void take_size(auto& items) {
    std::size_t size = items.size();
    take(size);
    if (!kWrites) items.resize(std::min(size, bytes.size()));
  }

  void take(std::string& text) {
    take_size(text);
    if constexpr (kWrites) {
      bytes += text;
    } else {
      bytes.remove_prefix(bytes.copy(text.data(), text.size()));
    }
  }

  template <class Item>
  void take(std::vector<Item>& items) {
    take_size(items);
    for (Item& item : items) take(item);
  }
};

/// It sets a trace apart from whatever the validator has printed itself.
inline constexpr std::string_view kTraceMark = "\x1egridjudge trace\x1e";

}  // namespace gridjudge::drawing
