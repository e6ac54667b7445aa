#include "core/text/characters.hpp"

#include <cstring>

#include <unicode/uchar.h>
#include <unicode/utf8.h>

namespace gridjudge {

Character take_character(std::string_view& text) {
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
  std::size_t length = 0;
  UChar32 code = 0;
  U8_NEXT(bytes, length, text.size(), code);  // NOLINT(bugprone-inc-dec-in-conditions)
  const Character character{code, text.substr(0, length)};
  text.remove_prefix(length);
  return character;
}

std::size_t unicode_space_length(std::string_view text) {
  constexpr UChar32 kZeroWidthSpace = 0x200B;
  constexpr UChar32 kByteOrderMark = 0xFEFF;
  const auto [code, bytes] = take_character(text);
  const bool is_space =
      code == kZeroWidthSpace || code == kByteOrderMark || (code > 0 && u_isUWhiteSpace(code) != 0);
  return is_space ? bytes.size() : 0;
}

std::string_view trim(std::string_view text) {
  const std::string_view first = take_token(text);
  std::string_view last = first;
  for (std::string_view next = take_token(text); !next.empty(); next = take_token(text))
    last = next;
  return {first.begin(), last.end()};
}

std::string single_spaced(std::string_view text) {
  std::string line(take_token(text));
  while (!is_blank(text)) line.append(" ").append(take_token(text));
  return line;
}

std::size_t common_start(std::string_view left, std::string_view right) {
  const std::size_t size = std::min(left.size(), right.size());
  std::size_t alike = 0;
  // memcmp() is many times as fast as a loop over bytes, but does not say where it stopped.
  for (const std::size_t block : {4096, 256, 16}) {
    while (alike + block <= size && std::memcmp(&left[alike], &right[alike], block) == 0)
      alike += block;
  }
  while (alike < size && left[alike] == right[alike]) ++alike;
  return alike;
}

std::string in_lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return lower;
}

bool equal_but_for_case(std::string_view left, std::string_view right) {
  return left.size() == right.size() && in_lower_case(left) == in_lower_case(right);
}

std::string with_each_replaced(std::string_view text, std::string_view old,
                               std::string_view fresh) {
  std::string result;
  for (std::size_t at = text.find(old); at != text.npos; at = text.find(old)) {
    result.append(text.substr(0, at)).append(fresh);
    text.remove_prefix(at + old.size());
  }
  result += text;
  return result;
}

std::string joined_by(const std::vector<std::string>& parts, std::string_view separator) {
  std::string text;
  for (const std::string& part : parts) text.append(&part == parts.data() ? "" : separator) += part;
  return text;
}

std::vector<std::string> parted_by(std::string_view text, char separator) {
  std::vector<std::string> parts(1);
  for (const char letter : text) {
    if (letter == separator) {
      parts.emplace_back();
    } else {
      parts.back() += letter;
    }
  }
  return parts;
}

bool contains_any(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(parts,
                             [&](std::string_view part) { return text.find(part) != text.npos; });
}

}  // namespace gridjudge
