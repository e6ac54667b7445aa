#include "judge/build/placeholders.hpp"

#include <algorithm>
#include <map>

namespace gridjudge {
namespace {

/// Fills in one pass, so that a file whose name holds a placeholder keeps its name.
std::string fill_word(std::string_view word,
                      const std::map<std::string_view, std::string>& values) {
  std::string filled;
  while (!word.empty()) {
    const auto value = values.find(word.substr(0, word.find('}') + 1));
    const bool is_placeholder = value != values.end();
    filled += is_placeholder ? std::string_view(value->second) : word.substr(0, 1);
    word.remove_prefix(is_placeholder ? value->first.size() : 1);
  }
  return filled;
}

/// A collector lets garbage fill its heap, so a full heap and the runtime must fit the limit.
std::uint64_t heap_mb(std::uint64_t memory_mb) {
  constexpr std::uint64_t kRuntimeMb = 48;
  return memory_mb - std::min(kRuntimeMb, memory_mb / 2);
}

}  // namespace

Words fill_in(const Words& command, const Placeholders& values) {
  const std::map<std::string_view, std::string> singles = {
      {"{folder}", values.folder},
      {"{source}", values.folder / values.source},
      {"{binary}", values.folder / "main.bin"},
      {"{class}", values.main_class},
      {"{dialect}", values.dialect},
      {"{memory_mb}", std::to_string(values.memory_mb)},
      {"{heap_mb}", std::to_string(heap_mb(values.memory_mb))}};
  Words words;
  for (const std::string& word : command) {
    if (word == "{sources}") {
      for (const std::string& source : values.sources) words.push_back(values.folder / source);
    } else {
      words.push_back(fill_word(word, singles));
    }
  }
  return words;
}

}  // namespace gridjudge
