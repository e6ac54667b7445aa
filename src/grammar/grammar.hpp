#pragma once

// This module runs a grammar, which says what a valid case may hold, to draw new cases and to
// shrink them. It sees a case as the sequence of choices that the grammar leaves
// open: each number, each string, and each count of rounds. That sequence is called a tape. The
// reader turns a text into a tape, and the writer turns a tape into a text: it replays the choices
// that the tape holds, brings them within the bounds that then apply, and draws those that are
// missing. So drawing a case is writing an empty tape, and shrinking or varying one is editing its
// tape and writing that. Whatever is written is valid, and no kind of value needs a shrinker of its
// own. Start with tape.hpp and Grammar below. The grammar in this module is a program in the
// Checktestdata language (ctd_grammar.hpp); the module drawing/ makes one of a testlib validator.

#include <functional>

#include "core/text/numbers.hpp"
#include "grammar/tape.hpp"
#include "grammar/writing/style.hpp"

namespace gridjudge {

/// A way from texts to tapes and back, and the edits that this allows. Thread-safe.
class Grammar {
 public:
  virtual ~Grammar() = default;

  /// Its source, and the sites to which its tapes point.
  virtual const grammar::Syntax& syntax() const = 0;
  /// A valid case. If a bounded effort finds none, a UsageError names the line that keeps failing.
  virtual std::string draw(grammar::Shape shape, Random& random) const = 0;
  /// The choices of a valid case, with the plan to keep each.
  virtual grammar::Tape tape_of(std::string_view text) const = 0;
  /// The valid case that an edited tape plans, if there is one.
  virtual std::optional<std::string> text_of(grammar::Tape tape, const grammar::Shape& shape,
                                             Random& random) const = 0;

  /// What it costs to write and survey such a case. It is modelled, so that load cannot change it.
  virtual double seconds_for(std::size_t bytes, std::size_t choices) const = 0;

  // The next two take a valid case, and give valid ones. If an edit cannot be written, they give
  // the same text again. A case that is too large to edit has no simplifications.

  std::string variation(const std::string& text, Random& random, bool may_grow) const;
  /// The edits that remove the most come first. Each case is written only when it is called for.
  std::vector<std::function<std::string()>> simplifications(const std::string& text) const;
};

}  // namespace gridjudge
