#include "report/account/build_message.hpp"

#include <regex>

#include "core/text/characters.hpp"

namespace gridjudge {
namespace {

/// The author's file of which a line starts to speak, if it does. Those of a library have whole
/// paths, and belong to the file before them.
std::string file_named_by(std::string_view line) {
  constexpr std::size_t kLongestStart = 200;
  static const std::regex start(
      R"re(^(?:In file included from |File ")?(?:\./)?([^/:"\s][^:"(]*\.[A-Za-z+]+)(?::[0-9]|: In |\([0-9]|", line))re");
  const std::string text(line.substr(0, kLongestStart));
  std::smatch match;
  return std::regex_search(text, match, start) ? match.str(1) : "";
}

}  // namespace

Passages quotes_by_file(std::string_view message) {
  std::vector<Quote> quotes;
  while (!message.empty()) {
    const std::string_view line = take_line(message);
    const std::string file = file_named_by(line);
    const std::string label = file.empty() ? "Message" : "In " + file;
    if (quotes.empty() || (!file.empty() && label != quotes.back().label))
      quotes.push_back({Quote::Kind::message, label});
    quotes.back().text.append(line) += '\n';
  }
  return {quotes.begin(), quotes.end()};
}

}  // namespace gridjudge
