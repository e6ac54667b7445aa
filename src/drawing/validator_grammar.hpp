#pragma once

// This module makes a Grammar of a testlib validator. A call such as readInt(1, n) says what may
// come next, so a validator that is built with tools/scribe can write the case that it reads.
// What it does not say is learnt from its runs: its loops (flow.hpp), the numbers that count them
// (structure.hpp), and the laws that its conditions demand, such as that the edges form a tree
// (study.hpp). Start at ValidatorGrammar below.

#include "drawing/tapes.hpp"
#include "grammar/grammar.hpp"

namespace gridjudge {

class ValidatorGrammar final : public Grammar {
 public:
  /// Studies the validator, which takes some hundreds of runs. `examples` are cases from other
  /// sources, and need not be valid. The validator must outlive it.
  ValidatorGrammar(const TestlibValidator& validator, Words arguments, const Words& examples);

  /// False if many of its draws of a moderate size are rejected. More examples may then help.
  bool is_reliable() const { return structure_.reliability == drawing::Reliability::high; }

  const grammar::Syntax& syntax() const override { return tapes_.syntax(); }
  std::string draw(grammar::Shape shape, Random& random) const override;
  grammar::Tape tape_of(std::string_view text) const override;
  std::optional<std::string> text_of(grammar::Tape tape, const grammar::Shape& shape,
                                     Random& random) const override;
  double seconds_for(std::size_t bytes, std::size_t choices) const override {
    return 5e-8 * static_cast<double>(bytes) + 1e-6 * static_cast<double>(choices);
  }

 private:
  drawing::SharedTrace write(drawing::Plan plan) const;
  drawing::Structure study(const Words& examples) const;
  /// The plan's sites with some laws that the validator may not demand, to vary the cases.
  void add_shapes(drawing::Plan& plan, Random& random) const;
  /// Lowers the cap of a size, after a case that was too large or was rejected. If that
  /// `is_urgent`, it ends the outermost loop that it can, which is sure to help.
  void back_off(const drawing::Trace& trace, std::span<const int> first_to_yield, bool is_urgent,
                drawing::Plan& plan, Random& random) const;
  drawing::SharedTrace write_large(drawing::Plan plan, Random& random) const;

  const TestlibValidator& validator_;
  Words arguments_;
  drawing::Structure structure_;
  drawing::Tapes tapes_;
};

}  // namespace gridjudge
