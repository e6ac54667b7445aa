#include <cstdlib>

#include "core/error.hpp"
#include "grammar/ctd_grammar.hpp"

// Any text is a grammar or gets a UsageError. So does a case, which follows the first '@'.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) try {
  const std::string text(data, data + size);
  const std::size_t end = text.find('@');
  const gridjudge::CtdGrammar grammar("g.ctd", text.substr(0, end));
  // A loop may be long, or endless until its work is used up.
  if (end == std::string::npos || text.find("WHILE") < end || text.find("REP") < end) return 0;
  const std::string input = text.substr(end + 1);
  gridjudge::Random random(size);
  if (!grammar.validate(input) && grammar.validate(grammar.variation(input, random, true)))
    std::abort();
  return 0;
} catch (const gridjudge::UsageError&) {
  return 0;
}
