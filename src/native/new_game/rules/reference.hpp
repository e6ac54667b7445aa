#pragma once

#include <functional>

#include <boost/container/static_vector.hpp>

#include "native/new_game/rules/case.hpp"

namespace gridjudge::new_game {

/// The game as the statement tells it, one clause a function. The clauses are virtual so that a
/// fault can get exactly one of them wrong.
class Reference {
 public:
  using Setup = Case;

  /// A cell, with its row and column counted from 0. It may lie off the board.
  struct Place {
    int row;
    int column;

    bool operator==(const Place&) const = default;
  };

  /// Piece numbers, from 0, bottom first.
  using Stack = boost::container::static_vector<int, kPieceCount.max>;

  /// What one piece did when its place in the turn came.
  struct Step {
    int turn = 0;
    int piece = 0;
    Place from{};
    Place to{};            ///< Equal to `from` if the piece did not move.
    bool acted = false;    ///< False for a piece that lies on another.
    bool bounced = false;  ///< It faced blue or the edge, and turned around.
    int moved = 0;         ///< How many pieces went to `to`, itself included.
    bool ended_game = false;
  };

  /// Called after every step, with the game as the step left it.
  using Observer = std::function<void(const Step&, const Reference&)>;

  explicit Reference(const Case& game) { set_up(game); }
  /// With this one, a fault needs no constructor of its own. Call set_up() once before playing.
  Reference() = default;
  virtual ~Reference() = default;

  void set_up(const Case& game);
  /// The turn on which the game ends, or kNever if `last_turn` goes by.
  int play(int last_turn = kLastTurn, const Observer& observer = {});
  /// True if the game ends during this turn.
  bool play_turn(int turn, const Observer& observer = {});

  const Case& setup() const { return setup_; }
  const Stack& stack_at(Place place) const { return stacks_[place.row][place.column]; }
  Place place_of(int piece) const { return places_[piece]; }
  Direction direction_of(int piece) const { return directions_[piece]; }
  bool on_board(Place place) const;

  static Place next_to(Place place, Direction direction);
  static Direction opposite(Direction direction);

 protected:
  virtual int piece_at(int place_in_turn) const { return place_in_turn; }
  virtual bool may_act(int piece) const;
  virtual void act(int piece);
  virtual Place ahead_of(int piece) const;
  virtual Colour colour_at(Place place) const;
  virtual void turn_around(int piece);
  virtual void move(int piece, Place to, Colour colour);
  virtual Stack lift(int piece);
  virtual void put_down(const Stack& moving, Place to);
  virtual bool ends_game(const Stack& stack) const;

  Stack& stack_on(Place place) { return stacks_[place.row][place.column]; }

  Case setup_;
  std::array<Place, kPieceCount.max> places_{};
  std::array<Direction, kPieceCount.max> directions_{};
  Step step_;  ///< The step in progress.

 private:
  std::array<std::array<Stack, kBoardSize.max>, kBoardSize.max> stacks_;
};

/// The answer to a valid case, found by playing the game as the statement tells it.
int solve_with_reference(const Case& game);

}  // namespace gridjudge::new_game
