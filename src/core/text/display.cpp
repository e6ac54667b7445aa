#include "core/text/display.hpp"

#include <algorithm>
#include <limits>

#include <fmt/format.h>
#include <unicode/uchar.h>

#include "core/text/characters.hpp"

namespace gridjudge {
namespace {

std::string escape(std::string_view bytes, std::string_view kept_controls) {
  std::string result;
  while (!bytes.empty()) {
    const Character character = take_character(bytes);
    const bool kept = kept_controls.find(character.bytes[0]) != std::string_view::npos;
    if (kept || (character.is_valid() && u_iscntrl(character.code) == 0)) {
      result += character.bytes;
    } else if (character.bytes.size() > 1 && character.is_valid()) {
      result += fmt::format("\\u{:04X}", character.code);
    } else {
      for (const unsigned char byte : character.bytes) result += fmt::format("\\x{:02X}", byte);
    }
  }
  return result;
}

/// Removes the leading digits from `text` and returns them without their leading zeros.
std::string_view take_number(std::string_view& text) {
  std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  text.remove_prefix(digits.size());
  digits.remove_prefix(std::min(digits.find_first_not_of('0'), digits.size()));
  return digits;
}

}  // namespace

std::string to_valid_utf8(std::string_view bytes) {
  return excerpt(bytes, std::numeric_limits<std::size_t>::max());
}

std::string excerpt(std::string_view bytes, std::size_t limit) {
  std::string result;
  for (; !bytes.empty() && limit > 0; --limit) {
    const Character character = take_character(bytes);
    result += character.is_valid() ? character.bytes : "\uFFFD";
  }
  if (!bytes.empty()) result += "…";
  return result;
}

std::string printable(std::string_view bytes) { return escape(bytes, ""); }
std::string printable_lines(std::string_view bytes) { return escape(bytes, "\n\t"); }

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    const UChar32 code = take_character(text).code;
    const int jamo = u_getIntPropertyValue(code, UCHAR_HANGUL_SYLLABLE_TYPE);
    // macOS stores Korean names as separate jamo, of which only the first takes room.
    if (u_charType(code) == U_NON_SPACING_MARK || jamo == U_HST_VOWEL_JAMO ||
        jamo == U_HST_TRAILING_JAMO) {
      continue;
    }
    const int kind = u_getIntPropertyValue(code, UCHAR_EAST_ASIAN_WIDTH);
    width += kind == U_EA_WIDE || kind == U_EA_FULLWIDTH ? 2 : 1;
  }
  return width;
}

std::string with_commas(std::uint64_t number) {
  if (number < 1000) return std::to_string(number);
  return fmt::format("{},{:03}", with_commas(number / 1000), number % 1000);
}

std::string counted(std::uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", with_commas(count), noun, count == 1 ? "" : "s");
}

bool natural_less(std::string_view left, std::string_view right) {
  std::string_view a = left;
  std::string_view b = right;
  while (!a.empty() && !b.empty()) {
    if (is_digit(a[0]) && is_digit(b[0])) {
      const std::string_view x = take_number(a);
      const std::string_view y = take_number(b);
      if (x != y) return x.size() != y.size() ? x.size() < y.size() : x < y;
    } else if (a[0] != b[0]) {
      return a < b;
    } else {
      a.remove_prefix(1);
      b.remove_prefix(1);
    }
  }
  return a.empty() && b.empty() ? left < right : a.empty();
}

std::vector<std::string> first_names(std::vector<std::string> names, std::size_t most) {
  if (names.size() > most) {
    names[most] = fmt::format("and {} more", with_commas(names.size() - most));
    names.resize(most + 1);
  }
  return names;
}

std::string list_some(std::vector<std::string> names) {
  constexpr std::size_t kMostListed = 10;
  return joined_by(first_names(std::move(names), kMostListed), ", ");
}

}  // namespace gridjudge
