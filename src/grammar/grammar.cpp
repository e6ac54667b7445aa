#include "grammar/grammar.hpp"

#include <algorithm>

#include "grammar/editing/edits.hpp"
#include "grammar/interpreter.hpp"

namespace gridjudge {
namespace {

/// Writes the tape that `edit` returns. If that gives no case, the result is `text` again.
template <class Edit>
std::string rewritten(const Grammar& source, const Edit& edit, const std::string& text,
                      Random& random) try {
  const grammar::Shape shape{
      .scale = grammar::Scale::small,
      .most_values = std::min(grammar::Shape::kMostValues, 8 * text.size() + 3000)};
  return source.text_of(edit(), shape, random).value_or(text);
} catch (const grammar::TooLarge&) {
  return text;
} catch (const grammar::OutOfMemory&) {
  return text;
}

}  // namespace

std::string Grammar::variation(const std::string& text, Random& random, bool may_grow) const {
  const auto vary = [&] { return grammar::varied(tape_of(text), random, may_grow); };
  return rewritten(*this, vary, text, random);
}

std::vector<std::function<std::string()>> Grammar::simplifications(const std::string& text) const
    try {
  const auto original =
      std::make_shared<const std::pair<std::string, grammar::Tape>>(text, tape_of(text));
  std::vector<std::function<std::string()>> texts;
  for (auto& edit : grammar::simplifying_edits(original->second)) {
    texts.emplace_back([this, original, edit = std::move(edit)] {
      Random random(0);
      const auto simplify = [&] { return edit(original->second); };
      return rewritten(*this, simplify, original->first, random);
    });
  }
  return texts;
} catch (const grammar::TooLarge&) {
  return {};
}

}  // namespace gridjudge
