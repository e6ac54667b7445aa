#pragma once

// This module runs a grammar, which is a program in the Checktestdata language, to validate cases,
// draw new ones and shrink them. It sees a case as the sequence of choices that the grammar leaves
// open: each number, each string, and each count of rounds. That sequence is called a tape. The
// reader turns a text into a tape, and the writer turns a tape into a text: it replays the choices
// that the tape holds, brings them within the bounds that then apply, and draws those that are
// missing. So drawing a case is writing an empty tape, and shrinking or varying one is editing its
// tape and writing that. Whatever is written is valid, and no kind of value needs a shrinker of its
// own. Start with tape.hpp, and then read interpreter.hpp, which the reader and the writer share.

#include <functional>

#include "core/text/numbers.hpp"
#include "grammar/writing/style.hpp"

namespace gridjudge {

/// A parsed grammar. Thread-safe. A mistake in the grammar is a UsageError that shows its line,
/// even if it only comes to light while some case is read or written.
class Grammar {
 public:
  static constexpr std::size_t kLargestSource = std::size_t{1} << 20;

  Grammar(std::string file, std::string source)
      : syntax_(grammar::parse(std::move(file), std::move(source))) {}

  const grammar::Syntax& syntax() const { return *syntax_; }

  /// The first error in `text`, if it has one. Even the spaces must be as the grammar says.
  std::optional<Diagnostic> validate(std::string_view text) const;
  /// The length of the valid case with which `text` starts, if there is one.
  std::optional<std::size_t> first_case_length(std::string_view text) const;

  /// A valid case. If a bounded effort finds none, the error names the line that keeps failing.
  std::string draw(grammar::Shape shape, Random& random) const;

  // The next two take a valid case, and give valid ones. If an edit cannot be written, they give
  // the same text again. A case that is too large to edit has no simplifications.

  std::string variation(const std::string& text, Random& random, bool may_grow) const;
  /// The edits that remove the most come first. Each case is written only when it is called for.
  std::vector<std::function<std::string()>> simplifications(const std::string& text) const;

  /// The variables that `generate --set` can fix: the sizes outside any loop.
  std::vector<std::pair<const grammar::Command*, Range>> settable_sizes() const;

 private:
  std::shared_ptr<const grammar::Syntax> syntax_;
};

}  // namespace gridjudge
