#pragma once

#include "source/edits/mutants.hpp"

namespace gridjudge {

/// A mutant as a change of the source's bytes, such as its author could have made.
class TextEdit {
 public:
  TextEdit(const Code& code, const Mutant& mutant);

  // In both of these, `text` must be the text that the Code was made from.
  std::string applied_to(std::string_view text) const;
  /// In the unified format.
  std::string as_diff(std::string_view text, std::string_view file) const;

 private:
  // The bytes that are replaced are whole lines, including the last line break.
  std::size_t first_;
  std::size_t size_;
  std::string replacement_;
};

}  // namespace gridjudge
