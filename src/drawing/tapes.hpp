#pragma once

#include "drawing/structure.hpp"
#include "grammar/tape.hpp"

namespace gridjudge::drawing {

/// Turns a validator's traces into the tapes of the grammar module, and tapes into its plans.
class Tapes {
 public:
  /// The structure must outlive it.
  Tapes(const Structure& structure, std::string file, std::string source);

  /// It has a command for each site that holds a choice, and one for each loop.
  const grammar::Syntax& syntax() const { return syntax_; }

  grammar::Tape tape_of(const Trace& trace, std::string_view text) const;
  /// Gives each site its steps as wishes. False if the tape asks for more than the plan's values.
  bool add_wishes(const grammar::Tape& tape, Plan& plan) const;

 private:
  class Wishes;

  /// The commands are those of the sites, those of the loops, and one for all unknown calls.
  const grammar::Command& command_of_loop(int loop) const {
    return syntax_.commands[structure_.sites.size() + loop];
  }

  const Structure& structure_;
  grammar::Syntax syntax_;
};

}  // namespace gridjudge::drawing
