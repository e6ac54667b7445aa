#pragma once

#include "native/kit/point_list.hpp"
#include "native/snake/rules/reference.hpp"

namespace gridjudge::snake::coverage {

using Heading = Reference::Heading;
using Event = Reference::Event;

/// All that a program could branch on in one second.
struct Situation {
  int second;
  Heading heading;
  Reference::Place to;
  Event event;
  int length;  ///< Before the move.
  /// The seconds since the head was on `to`, or 0 if it never was. If this equals `length`, the
  /// tail is on that cell.
  int absence;
  bool apple_was_here;
  bool turned_here;  ///< On an earlier visit to `to`.
  bool just_ate;
  bool just_turned;
  int turns_made;
  int turns_left;
  std::optional<Side> turn_due;  ///< After this second, if the snake lives.

  bool eats() const { return event == Event::eats; }
  bool survives() const { return event == Event::moves || eats(); }
  bool hits_tail() const { return event == Event::hits_body && absence == length; }
};

/// A way to get one second wrong.
enum class Slip {
  skips_apple,  ///< The snake does not grow.
  grows,        ///< It grows once more than it should.
  skips_turn,
  turns_late,
};

using When = std::function<bool(const Situation&)>;

/// What happened in one game.
struct Study {
  explicit Study(const Case& setup);

  /// True if a program that makes `slip` in every second of this game for which `when` holds gives
  /// another answer.
  bool depends_on(const When& when, Slip slip) const;
  /// True if `when` holds in some second.
  bool sees(const When& when) const;
  const Situation& last() const { return situations.back(); }

  Case game;
  int answer;
  /// In order. Seconds in which the snake merely moves on are left out; see is_notable().
  std::vector<Situation> situations;
  int last_meal = 0;       ///< The second in which the last apple was eaten.
  int longest_fast = 0;    ///< The longest wait for an apple, in seconds.
  int longest_zigzag = 0;  ///< The most seconds in a row with a turn.
  Range winding{0, 0};     ///< Right turns less left turns, at their lowest and highest.
};

using Points = PointList<Study>;

/// Adds a point for each rule in each situation. Most count only if the answer depends on them.
void add_event_points(Points& points);
/// Adds the points for the second in which a game ends, for degenerate states and for the limits.
void add_game_points(Points& points);

/// A case drawn so that rare points become likely.
Case directed_case(Random& random);

}  // namespace gridjudge::snake::coverage
