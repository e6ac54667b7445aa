#include "dataset/exported_name.hpp"

#include <algorithm>
#include <cctype>

#include "dataset/writer.hpp"

namespace gridjudge {

std::string exported_name(std::uint64_t index, std::uint64_t count, std::string_view name) {
  constexpr std::size_t kLongestWords = 60;
  std::string words;
  for (const unsigned char letter : name.substr(name.rfind('/') + 1)) {
    if (std::isalpha(letter) != 0 || (std::isdigit(letter) != 0 && !words.empty())) {
      words += static_cast<char>(letter);
    } else if (!words.empty() && !words.ends_with('-')) {
      words += '-';
    }
  }
  words.resize(std::min(words.size(), kLongestWords));
  if (words.ends_with('-')) words.pop_back();
  return numbered_name(index, count) + (words.empty() ? "" : '-' + words);
}

bool is_sample_name(std::string_view name) {
  const auto skip = [&](std::initializer_list<std::string_view> prefixes) {
    for (const std::string_view prefix : prefixes) {
      if (!name.starts_with(prefix)) continue;
      name.remove_prefix(prefix.size());
      return true;
    }
    return false;
  };
  const auto digits = [&] { return std::min(name.find_first_not_of("0123456789"), name.size()); };
  skip({"data/", "test/", "tests/"});
  if (skip({"sample/", "samples/"})) return true;
  if (digits() > 0 && name.substr(digits()).starts_with('-')) name.remove_prefix(digits() + 1);
  return skip({"sample-", "sample_", "sample"}) && digits() == name.size();
}

std::string sample_name(std::string name_below_data) {
  const std::string own = name_below_data.substr(name_below_data.find('/') + 1);
  std::ranges::replace(name_below_data, '/', '-');
  return own.find('/') == own.npos && is_sample_name(own) ? own : name_below_data;
}

}  // namespace gridjudge
