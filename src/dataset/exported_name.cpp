#include "dataset/exported_name.hpp"

#include <algorithm>
#include <cctype>
#include <regex>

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
  static const std::regex sample(R"((data/|tests?/)?(samples?/.*|(\d+-)?sample[-_]?\d*))");
  return name.find("sample") != name.npos && std::regex_match(name.begin(), name.end(), sample);
}

}  // namespace gridjudge
