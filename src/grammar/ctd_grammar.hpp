#pragma once

// Read interpreter.hpp next, which the reader and the writer share.

#include "grammar/grammar.hpp"

namespace gridjudge {

/// A parsed Checktestdata program. A mistake in it is a UsageError that shows its line, even if it
/// only comes to light while some case is read or written.
class CtdGrammar final : public Grammar {
 public:
  static constexpr std::size_t kLargestSource = std::size_t{1} << 20;

  CtdGrammar(std::string file, std::string source)
      : syntax_(grammar::parse(std::move(file), std::move(source))) {}

  const grammar::Syntax& syntax() const override { return *syntax_; }
  std::string draw(grammar::Shape shape, Random& random) const override;
  grammar::Tape tape_of(std::string_view text) const override;
  std::optional<std::string> text_of(grammar::Tape tape, const grammar::Shape& shape,
                                     Random& random) const override;
  double seconds_for(std::size_t bytes, std::size_t choices) const override {
    return std::max(2e-6 * static_cast<double>(bytes), 4e-6 * static_cast<double>(choices));
  }

  /// The first error in `text`, if it has one. Even the spaces must be as the grammar says.
  std::optional<Diagnostic> validate(std::string_view text) const;
  /// The length of the valid case with which `text` starts, if there is one.
  std::optional<std::size_t> first_case_length(std::string_view text) const;

  /// The variables that `generate --set` can fix: the sizes outside any loop.
  std::vector<std::pair<const grammar::Command*, Range>> settable_sizes() const;

 private:
  std::shared_ptr<const grammar::Syntax> syntax_;
};

}  // namespace gridjudge
