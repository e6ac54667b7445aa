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
  to_mend,   ///< Also some that only undo a mistake, as nearly any case would catch them.
};

/// In the order of the source. Of more than `most`, they are an even sample.
std::vector<Mutant> mutants_of(const Code& code, const std::vector<Unit>& units, Edits edits,
                               std::size_t most);

/// The lines that the mutant touches, as one, before and after.
LineEdit line_edit(const Code& code, const Mutant& mutant, std::string file);

}  // namespace gridjudge
