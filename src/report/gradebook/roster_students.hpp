#pragma once

// Which students of a roster a hand-in belongs to.

#include "report/grade_result.hpp"
#include "report/gradebook/roster_columns.hpp"

namespace gridjudge {

struct Authors {
  enum class Kind : std::uint8_t {
    known,
    /// Canvas names a group's work after the group, with the id of one member. Its export does not
    /// list the others, but it gives them the score of that member.
    canvas_group,
    unknown,
    other_name,    ///< The hand-in's id is that of a student with another name.
    equal_groups,  ///< Several groups have names that a download spells alike.
  };

  Kind kind = Kind::unknown;
  /// The students who get the score, or those who are in doubt.
  std::vector<const Sheet::Row*> rows;

  bool are_sure() const { return kind == Kind::known || kind == Kind::canvas_group; }
};

// Both give the authors of each hand-in, in order.
std::vector<Authors> canvas_authors(std::span<const GradedSubmission> hand_ins, const Sheet& sheet,
                                    const RosterColumns& columns);
std::vector<Authors> moodle_authors(std::span<const GradedSubmission> hand_ins, const Sheet& sheet,
                                    const RosterColumns& columns);

}  // namespace gridjudge
