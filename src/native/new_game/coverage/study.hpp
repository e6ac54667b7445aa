#pragma once

#include "native/kit/point_list.hpp"
#include "native/new_game/rules/case.hpp"

namespace gridjudge::new_game::coverage {

/// The colours, in their order, and what lies beyond the board.
enum class Ground : std::uint8_t { white, red, blue, edge };

/// All that a program could branch on when a piece acts.
struct Situation {
  Direction direction;  ///< Before any bounce.
  Ground under;
  Ground ahead;
  Ground target;  ///< The same as `ahead`, or after a bounce what lies behind.
  std::uint8_t piece;
  std::uint8_t top;     ///< The acting stack's highest piece.
  std::uint8_t height;  ///< Of the acting stack.
  std::uint8_t met;     ///< The height of the stack on the target.
  bool first_turn;
  bool moved_this_turn;
  bool was_covered;  ///< The piece once lay on another.

  bool bounces() const { return ahead >= Ground::blue; }
  bool stuck() const { return target >= Ground::blue; }
  bool ends_game() const { return !stuck() && height + met >= kWinningHeight; }
  auto operator<=>(const Situation&) const = default;
};

/// A way to get one step wrong.
enum class Slip {
  rests,          ///< The piece does nothing.
  wrong_order,    ///< The acting stack ends up the other way round.
  lands_beneath,  ///< It goes under the stack that it meets.
  flips_met,      ///< The stack that it meets is reversed.
  forgets_turn,   ///< The piece keeps its direction.
  turns_riders,   ///< The pieces on it turn around.
  enters_blue,    ///< A stuck stack moves onto the blue cell beside it.
  steps_out,      ///< A stuck stack leaves the board until its next move.
  plays_on,       ///< The end of the game goes unnoticed.
};

using When = std::function<bool(const Situation&)>;

/// What happened in one game.
struct Study {
  explicit Study(const Case& setup);

  /// True if a program that makes `slip` whenever `when` holds gives another answer. This and
  /// differs_from() are false if the game does not end, as nearly any program then prints -1.
  bool depends_on(const When& when, Slip slip) const;
  /// True if the `edited` case has another answer.
  bool differs_from(const Case& edited) const;
  bool ends() const { return answer != kNever; }

  Case game;
  int answer;
  bool ends_one_turn_late = false;
  std::vector<Situation> situations;  ///< Every situation that came up, without repeats.
  int last_row = 0;                   ///< Where the game ended.
  int last_column = 0;
  int meetings = 0;
  int first_meeting = 0;  ///< The turn in which two stacks first met.
  int longest_quiet = 0;  ///< The most turns from one meeting, or the start, to the next.
  int last_move = 0;      ///< The last turn in which anything moved.
  int fewest_movers = kPieceCount.max;  ///< The fewest moves in a whole turn.
  int most_moves_of_a_piece = 0;        ///< The most moves that one piece made in one turn.
  // These four are noted only in a game that ends.
  bool places_repeat = false;       ///< Two turns left all pieces on the same cells.
  bool back_at_start = false;       ///< A turn left all pieces on their starting cells.
  bool places_stand_still = false;  ///< A turn left all pieces where it found them.
  bool only_order_differs = false;  ///< Two turns left the same cells and directions.
};

using Points = PointList<Study>;

/// Adds a point for each rule in each situation. Only a game whose answer depends on it counts.
void add_event_points(Points& points);
/// Adds the points for the turn on which a game ends, for degenerate states and for the limits.
void add_game_points(Points& points);

/// A case drawn so that rare points become likely.
Case directed_case(Random& random);

}  // namespace gridjudge::new_game::coverage
