#include <algorithm>

#include <fmt/format.h>

#include "native/new_game/coverage/study.hpp"
#include "native/new_game/generate/boards.hpp"

namespace gridjudge::new_game::coverage {
namespace {

using Played = const Study&;

bool is_largest(const Case& game) {
  return game.size == kBoardSize.max && game.piece_count == kPieceCount.max;
}

bool is_all(const Case& game, Colour colour) {
  return std::ranges::all_of(std::span(game.colours).first(game.size), [&](const Case::Row& row) {
    return std::count(row.begin(), row.begin() + game.size, colour) == game.size;
  });
}

bool depends_on_cell(Played study, int row, int column) {
  Case edited = study.game;
  Colour& colour = edited.colours[row][column];
  // A program that fails to read a cell leaves it 0, which is white, so try that change.
  if (colour == Colour::white) return false;
  colour = Colour::white;
  return study.differs_from(edited);
}

bool depends_on_piece(Played study, int piece) {
  return study.differs_from(without_piece(study.game, piece));
}

bool depends_on_direction(Played study, int piece) {
  Case turned = study.game;
  turned.pieces[piece] = reversed(turned.pieces[piece]);
  return study.differs_from(turned);
}

void add_answers(Points& points) {
  constexpr auto kTurns = std::to_array<Range>({{1, 1},
                                                {2, 2},
                                                {3, 9},
                                                {10, 99},
                                                {100, 255},
                                                {256, 499},
                                                {500, 998},
                                                {999, 999},
                                                {1000, 1000}});
  for (const Range turns : kTurns) {
    const auto ends_then = [turns](Played study) { return turns.contains(study.answer); };
    if (turns.min == turns.max) {
      points.add(fmt::format("ends-on-turn-{}", turns.min),
                 fmt::format("The game ends on turn {}.", turns.min), ends_then);
    } else {
      points.add(fmt::format("ends-on-turn-{}-to-{}", turns.min, turns.max),
                 fmt::format("The game ends on a turn from {} to {}.", turns.min, turns.max),
                 ends_then);
    }
  }
  points.add("would-end-on-turn-1001", "The game would end one turn past the limit.",
             [](Played study) { return study.ends_one_turn_late; });
  points.add("never-ends-without-meeting", "Pieces move for 1,000 turns and never meet.",
             [](Played study) { return study.meetings == 0 && study.last_move == kLastTurn; });
  points.add("never-ends-with-three", "A stack of three moves in a game that does not end.",
             [](Played study) {
               return !study.ends() &&
                      std::ranges::any_of(study.situations, [](const Situation& seen) {
                        return seen.height == kWinningHeight - 1 && !seen.stuck();
                      });
             });
}

void add_states(Points& points) {
  const auto add_before_end = [&](std::string_view name, std::string_view state,
                                  const Points::Test& holds) {
    points.add(name, fmt::format("{}, and yet the game ends.", state),
               [holds](Played study) { return study.ends() && holds(study); });
  };
  points.add(
      "nothing-ever-moves", "No piece can move from the start, on a board not all blue.",
      [](Played study) { return study.last_move == 0 && !is_all(study.game, Colour::blue); });
  points.add("nothing-left-to-move", "Pieces move at first, and then none can.", [](Played study) {
    return !study.ends() && study.last_move > 0 && study.last_move < kLastTurn;
  });
  points.add("all-blue", "Every cell is blue.",
             [](Played study) { return is_all(study.game, Colour::blue); });
  add_before_end("all-white", "Every cell is white",
                 [](Played study) { return is_all(study.game, Colour::white); });
  add_before_end("all-red", "Every cell is red",
                 [](Played study) { return is_all(study.game, Colour::red); });
  add_before_end("one-mover-left", "In some turn only one stack moves",
                 [](Played study) { return study.fewest_movers == 1; });
  add_before_end("three-moves-in-a-turn", "A piece moves three times in one turn",
                 [](Played study) { return study.most_moves_of_a_piece >= 3; });
  add_before_end("places-repeat", "All pieces come back to cells where they stood together",
                 [](Played study) { return study.places_repeat; });
  add_before_end("back-at-start", "All pieces come back to their starting cells",
                 [](Played study) { return study.back_at_start; });
  add_before_end("places-stand-still", "A turn leaves every piece where it was",
                 [](Played study) { return study.places_stand_still; });
  add_before_end("only-order-differs", "All positions and directions repeat",
                 [](Played study) { return study.only_order_differs; });
  add_before_end("late-first-meeting", "No pieces meet in the first 20 turns",
                 [](Played study) { return study.first_meeting > 20; });
  add_before_end("six-meetings", "Stacks meet six times before the last meeting",
                 [](Played study) { return study.meetings > 6; });
  for (const int turns : {100, 300, 600}) {
    add_before_end(fmt::format("quiet-for-{}-turns", turns),
                   fmt::format("No stacks meet for {} turns", turns),
                   [turns](Played study) { return study.longest_quiet > turns; });
  }
  add_before_end("long-game-on-small-board", "A board of up to 6 by 6 sees over N*N turns",
                 [](Played study) {
                   return study.game.size <= 6 && study.answer > study.game.size * study.game.size;
                 });
}

void add_sizes(Points& points) {
  for (const int size : {kBoardSize.min, kBoardSize.max}) {
    for (const int count : {kPieceCount.min, kPieceCount.max}) {
      points.add(
          fmt::format("n{}-k{}", size, count),
          fmt::format("N = {} and K = {}, and the game ends.", size, count), [=](Played study) {
            return study.ends() && study.game.size == size && study.game.piece_count == count;
          });
    }
  }
  for (int size = kBoardSize.min + 1; size < kBoardSize.max; ++size) {
    points.add(fmt::format("n{}", size), fmt::format("N = {}, and the game ends.", size),
               [size](Played study) { return study.ends() && study.game.size == size; });
  }
  for (int count = kPieceCount.min + 1; count < kPieceCount.max; ++count) {
    points.add(fmt::format("k{}", count), fmt::format("K = {}, and the game ends.", count),
               [count](Played study) { return study.ends() && study.game.piece_count == count; });
  }
  points.add("largest-never-ends",
             "At the largest sizes, eight stacks or more move in all 1,000 turns.",
             [](Played study) {
               return is_largest(study.game) && !study.ends() && study.fewest_movers >= 8;
             });
}

void add_largest(Points& points) {
  constexpr int kLast = kBoardSize.max - 1;
  const auto add = [&](std::string_view name, std::string_view what, const Points::Test& holds) {
    points.add(fmt::format("largest-{}", name),
               fmt::format("At the largest sizes, the answer depends on {}.", what),
               [holds](Played study) { return is_largest(study.game) && holds(study); });
  };
  for (const int row : {0, kLast}) {
    for (const int column : {0, kLast}) {
      add(fmt::format("cell-{}-{}", row + 1, column + 1),
          fmt::format("the colour of cell {} {}", row + 1, column + 1),
          [=](Played study) { return depends_on_cell(study, row, column); });
    }
  }
  for (int piece = 0; piece < kPieceCount.max; ++piece) {
    add(fmt::format("piece-{}", piece + 1), fmt::format("piece {} and its direction", piece + 1),
        [piece](Played study) {
          return depends_on_piece(study, piece) && depends_on_direction(study, piece);
        });
  }
  add("piece-in-last-cell", "a piece that starts on cell 12 12", [](Played study) {
    for (int piece = 0; piece < kPieceCount.max; ++piece) {
      const Piece& start = study.game.pieces[piece];
      if (start.row == kLast && start.column == kLast) return depends_on_piece(study, piece);
    }
    return false;
  });
  for (const auto& side : {Named<Direction>{Direction::right, "right"},
                           {Direction::left, "left"},
                           {Direction::up, "top"},
                           {Direction::down, "bottom"}}) {
    add(fmt::format("{}-edge", side.name), fmt::format("a bounce off the {} edge", side.name),
        [side](Played study) {
          const When bounces = [&](const Situation& seen) {
            return seen.ahead == Ground::edge && seen.direction == side.value;
          };
          return study.depends_on(bounces, Slip::rests);
        });
  }
  add("end-in-last-row", "a last meeting in row 12",
      [](Played study) { return study.ends() && study.last_row == kLast; });
  add("end-in-last-column", "a last meeting in column 12",
      [](Played study) { return study.ends() && study.last_column == kLast; });
}

}  // namespace

void add_game_points(Points& points) {
  points.start_group("endings");
  add_answers(points);
  points.start_group("states");
  add_states(points);
  points.start_group("limits");
  add_sizes(points);
  add_largest(points);
}

}  // namespace gridjudge::new_game::coverage
