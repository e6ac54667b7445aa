#pragma once

#include <deque>
#include <functional>
#include <optional>

#include "native/snake/rules/case.hpp"

namespace gridjudge::snake {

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

  enum class Heading { right, down, left, up };  // Clockwise.
  enum class Event { moves, eats, hits_wall, hits_body };

  /// What happened in one second.
  struct Step {
    int second = 0;
    Heading heading = Heading::right;  ///< During the second, so before any turn.
    Place to{};                        ///< Where the head went, or what it ran into.
    Event event = Event::moves;
    std::optional<Side> turn;  ///< The turn made after the second.

    bool ended_game() const { return event == Event::hits_wall || event == Event::hits_body; }
  };

  /// Called after every second, with the game as it then stands. A crash leaves the snake in place.
  using Observer = std::function<void(const Step&, const Reference&)>;

  explicit Reference(const Case& game) { Reference::set_up(game); }
  /// With this one, a fault needs no constructor of its own. Call set_up() once before playing.
  Reference() = default;
  virtual ~Reference() = default;

  virtual void set_up(const Case& game);
  /// The second in which the game ends.
  int play(const Observer& observer = {});

  const Case& setup() const { return setup_; }
  const std::deque<Place>& body() const { return body_; }  ///< Head first.
  Heading heading() const { return heading_; }
  bool has_apple(Place place) const { return apples_[place.row][place.column]; }
  bool on_board(Place place) const;

  static Place next_to(Place place, Heading heading);
  static Heading turned(Heading heading, Side side);

 protected:
  using Marks = std::array<std::array<bool, kBoardSize.max>, kBoardSize.max>;

  virtual Event advance();
  virtual Place ahead() const;
  virtual bool is_wall(Place place) const;
  virtual bool is_body(Place place) const;
  virtual void push_head(Place place);
  virtual bool eat(Place place);
  virtual void pull_tail();
  virtual std::optional<Side> turn_after(int second);
  virtual void turn(Side side);

  Case setup_;
  Marks apples_{};
  Marks covered_{};  ///< The cells of body_.
  std::deque<Place> body_;
  Heading heading_ = Heading::right;
  int turns_made_ = 0;
  Step step_;  ///< The second in progress.
};

/// The answer to a valid case, found by playing the game as the statement tells it.
int solve_with_reference(const Case& game);

}  // namespace gridjudge::snake
