#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace gridjudge {

/// `bytes` with each sequence that is not UTF-8 replaced by U+FFFD.
std::string to_valid_utf8(std::string_view bytes);

/// Valid UTF-8 of at most `limit` characters from the start of `bytes`, then "…" if it goes on.
std::string excerpt(std::string_view bytes, std::size_t limit);

/// `bytes` made safe for one line of a terminal: control characters and stray bytes are escaped.
std::string printable(std::string_view bytes);

/// The same, but line feeds and tabs stay.
std::string printable_lines(std::string_view bytes);

/// The terminal columns that `text` fills; Korean letters take two.
std::size_t display_width(std::string_view text);

/// 1234567 as "1,234,567".
std::string with_commas(std::uint64_t number);

/// "1 case", "1,000 cases".
std::string counted(std::uint64_t count, std::string_view noun);

/// Orders runs of digits by value, so that "2" comes before "10". A strict total order.
bool natural_less(std::string_view left, std::string_view right);

/// The first `most` names, and then how many more there are.
std::vector<std::string> first_names(std::vector<std::string> names, std::size_t most);

/// The first few names, for a message.
std::string list_some(std::vector<std::string> names);

}  // namespace gridjudge
