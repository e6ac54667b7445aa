#pragma once

#include <functional>

#include "core/text/numbers.hpp"
#include "grammar/writing/style.hpp"

namespace gridjudge {

/// A Checktestdata program, which validates cases, draws them and changes them. Thread-safe. A
/// fault of the program, also one that only some case brings out, is a UsageError at its place.
class Grammar {
 public:
  static constexpr std::size_t kLargestSource = std::size_t{1} << 20;

  Grammar(std::string file, std::string source)
      : syntax_(grammar::parse(std::move(file), std::move(source))) {}

  const grammar::Syntax& syntax() const { return *syntax_; }

  /// Demands the exact layout.
  std::optional<Diagnostic> validate(std::string_view text) const;
  /// The length of the valid case with which `text` starts, if there is one.
  std::optional<std::size_t> first_case_length(std::string_view text) const;

  /// A valid case. If a bounded effort finds none, the error names the line that keeps failing.
  std::string draw(grammar::Shape shape, Random& random) const;

  // Each of these takes a valid case, and gives valid ones. Where a change cannot be carried
  // through, or the case is too large to edit, what comes back is the same text or no edit.

  std::string variation(const std::string& text, Random& random, bool may_grow) const;
  /// The boldest first. Each is written only when it is called.
  std::vector<std::function<std::string()>> simplifications(const std::string& text) const;

  /// The variables that `generate --set` can fix: the sizes outside any loop.
  std::vector<std::pair<const grammar::Command*, Range>> settable_sizes() const;

 private:
  std::shared_ptr<const grammar::Syntax> syntax_;
};

}  // namespace gridjudge
