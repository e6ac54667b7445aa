#pragma once

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace gridjudge {

struct Character {
  std::int32_t code;  ///< The code point; negative where `bytes` is not UTF-8.
  std::string_view bytes;

  bool is_valid() const { return code >= 0; }
};

/// Removes the first character from `text`, which must not be empty.
Character take_character(std::string_view& text);

constexpr bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }
constexpr bool is_line_break(char byte) { return byte == '\n' || byte == '\r'; }

std::size_t unicode_space_length(std::string_view text);

/// The bytes in the space character that starts `text` (not empty), or 0 if there is none.
/// Line breaks, no-break spaces, zero-width spaces and byte order marks all count as space.
inline std::size_t space_length(std::string_view text) {
  const auto byte = static_cast<unsigned char>(text[0]);
  if (byte >= 0x80) return unicode_space_length(text);
  return byte == ' ' || (byte >= '\t' && byte <= '\r') ? 1 : 0;
}

/// Removes the first token, and the space before it, from `text`. Empty if there is none.
inline std::string_view take_token(std::string_view& text) {
  while (!text.empty()) {
    const std::size_t space = space_length(text);
    if (space == 0) break;
    text.remove_prefix(space);
  }
  std::size_t length = 0;
  while (length < text.size() && space_length({&text[length], text.size() - length}) == 0) ++length;
  const std::string_view token(text.data(), length);
  text.remove_prefix(length);
  return token;
}

/// Removes the first line and its end (LF, CRLF or CR) from `text`, and returns the line.
inline std::string_view take_line(std::string_view& text) {
  std::size_t length = 0;
  while (length < text.size() && !is_line_break(text[length])) ++length;
  const std::string_view line(text.data(), length);
  text.remove_prefix(length);
  if (text.starts_with('\r')) text.remove_prefix(1);
  if (text.starts_with('\n')) text.remove_prefix(1);
  return line;
}

/// `text` without the space around it.
std::string_view trim(std::string_view text);

/// Its tokens on one line, with one space between them.
std::string single_spaced(std::string_view text);

inline bool is_blank(std::string_view text) { return take_token(text).empty(); }

/// For how many bytes the two texts start alike.
std::size_t common_start(std::string_view left, std::string_view right);

/// Changes only ASCII letters.
std::string in_lower_case(std::string_view text);
bool equal_but_for_case(std::string_view left, std::string_view right);

/// `text` with `fresh` in place of each `old`, which must not be empty.
std::string with_each_replaced(std::string_view text, std::string_view old, std::string_view fresh);
/// Like fmt::join(), which is slow to compile.
std::string joined_by(const std::vector<std::string>& parts, std::string_view separator);
/// The inverse of joined_by(). Empty parts are kept.
std::vector<std::string> parted_by(std::string_view text, char separator);

inline bool is_among(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::ranges::find(names, name) != names.end();
}

bool contains_any(std::string_view text, std::initializer_list<std::string_view> parts);

}  // namespace gridjudge
