#pragma once

#include <string>

namespace gridjudge {

/// A case in the statement's exact layout, by the append_text() in the namespace of `Case`.
template <class Case>
std::string text_of(const Case& game) {
  std::string text;
  append_text(game, text);
  return text;
}

}  // namespace gridjudge
