#pragma once

#include "problem/analyst.hpp"
#include "source/edits/outline.hpp"

namespace gridjudge {

/// One small edit of a source, of the kind that people get wrong.
struct Mutant {
  std::size_t unit;
  Stretch replaced;
  std::string replacement;  ///< Empty for a deletion.
};

enum class Edits : std::uint8_t {
  none,
  to_break,  ///< For rating tests.
  to_mend,   ///< For --fix. It adds edits that are too easily caught to be of use in rating.
};

/// The mutants in source order. If there are more than `most`, an evenly spaced sample of them.
std::vector<Mutant> mutants_of(const Code& code, const std::vector<Unit>& units, Edits edits,
                               std::size_t most);

/// The lines that the mutant touches, as one, before and after.
LineEdit line_edit(const Code& code, const Mutant& mutant, std::string file);

}  // namespace gridjudge
