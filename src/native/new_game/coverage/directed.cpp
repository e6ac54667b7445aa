// Random cases seldom gather four pieces, and then mostly far from the border. These put the pieces
// on a few rows and columns, often the outer ones, and are then changed to lengthen the game.

#include <algorithm>

#include "native/new_game/coverage/study.hpp"
#include "native/new_game/fast/engine.hpp"
#include "native/new_game/generate/boards.hpp"

namespace gridjudge::new_game::coverage {
namespace {

struct Style {
  int red_percent;
  int blue_percent;  ///< Red is drawn among the cells that are not blue.
  std::array<int, 3> rows;
  std::array<int, 3> columns;
  int on_line_percent;
};

int draw_size(Random& random, Range range) {
  if (random.percent(30)) return range.min;
  return random.percent(45) ? range.max : random.between(range.min, range.max);
}

Style draw_style(Random& random, int size) {
  Style style{};
  style.red_percent = random.pick(std::array{0, 20, 35, 50, 50, 70, 100});
  style.blue_percent = random.pick(std::array{0, 5, 10, 15, 20, 30, 40, 50});
  style.on_line_percent = random.pick(std::array{0, 70, 100});
  for (auto* lines : {&style.rows, &style.columns}) {
    for (int& line : *lines) {
      line = random.percent(60) ? random.pick(std::array{0, size - 1}) : random.below(size);
    }
  }
  return style;
}

Colour draw_colour(Random& random, const Style& style) {
  if (random.percent(style.blue_percent)) return Colour::blue;
  return random.percent(style.red_percent) ? Colour::red : Colour::white;
}

/// Puts `piece` on a cell that none of the first `placed` pieces is on.
void place_piece(Random& random, const Style& style, Case& game, int piece, int placed) {
  while (true) {
    Piece drawn{};
    drawn.direction = random_direction(random);
    drawn.row = random.below(game.size);
    drawn.column = random.below(game.size);
    // Some draws leave the lines in any case, as there may be fewer cells on them than pieces.
    if (random.percent(std::min(style.on_line_percent, 95))) {
      if (drawn.direction <= Direction::left) drawn.row = random.pick(style.rows);
      if (drawn.direction >= Direction::up) drawn.column = random.pick(style.columns);
    }
    if (piece_at(game, drawn, placed) >= 0) continue;
    game.pieces[piece] = drawn;
    return;
  }
}

void fill(Random& random, const Style& style, Case& game) {
  for (Case::Row& row : std::span(game.colours).first(game.size)) {
    for (Colour& colour : std::span(row).first(game.size)) colour = draw_colour(random, style);
  }
  for (int piece = 0; piece < game.piece_count; ++piece) {
    place_piece(random, style, game, piece, piece);
  }
}

/// The pieces are walled in, or else they all run along rows and seldom meet.
void fill_to_never_end(Random& random, Style style, Case& game) {
  const bool walled_in = random.percent(60);
  style.blue_percent = walled_in ? random.pick(std::array{70, 85, 100}) : 0;
  style.on_line_percent = 0;
  fill(random, style, game);
  if (walled_in) return;
  for (Piece& piece : game.pieces)
    piece.direction = random.pick(std::array{Direction::right, Direction::left});
}

/// Keeps the random changes that do not shorten the game, as a longer game depends on more rules.
void climb_to_a_later_end(Random& random, const Style& style, Case& game, int changes) {
  int answer = solve_with_engine(game);
  for (; changes > 0; --changes) {
    Case changed = game;
    if (random.percent(50)) {
      const int row = random.below(game.size);
      const int column = random.below(game.size);
      changed.colours[row][column] = draw_colour(random, style);
    } else {
      place_piece(random, style, changed, random.below(game.piece_count), game.piece_count);
    }
    const int changed_answer = solve_with_engine(changed);
    if (changed_answer < answer) continue;
    game = changed;
    answer = changed_answer;
  }
}

}  // namespace

Case directed_case(Random& random) {
  Case game{};
  game.size = draw_size(random, kBoardSize);
  game.piece_count = draw_size(random, kPieceCount);
  Style style = draw_style(random, game.size);
  if (random.percent(4)) {
    fill_to_never_end(random, style, game);
    return game;
  }
  constexpr int kAttempts = 200;
  for (int attempt = 0; attempt < kAttempts; ++attempt) {
    fill(random, style, game);
    if (solve_with_engine(game) != kNever) break;
  }
  climb_to_a_later_end(random, style, game, random.pick(std::array{0, 0, 20, 100}));
  return game;
}

}  // namespace gridjudge::new_game::coverage
