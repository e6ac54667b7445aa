#include "native/new_game/generate/time_shift.hpp"

#include "native/new_game/generate/boards.hpp"

namespace gridjudge::new_game {
namespace {

Piece after_lone_move(const Case& game, Piece piece) {
  if (is_barred(game, ahead(piece))) piece = reversed(piece);
  return is_barred(game, ahead(piece)) ? piece : ahead(piece);
}

/// Undoes a lone move. A piece that came from beside blue or the edge is taken to have bounced.
Piece before_lone_move(const Case& game, Piece piece) {
  const Piece back = ahead(reversed(piece));
  if (is_barred(game, back)) return reversed(piece);
  return is_barred(game, ahead(back)) ? back : reversed(back);
}

bool same_state(Piece left, Piece right) {
  return left.row == right.row && left.column == right.column && left.direction == right.direction;
}

}  // namespace

bool start_later(Case& game) {
  const auto before = game.pieces;
  for (int index = 0; index < game.piece_count; ++index) {
    const Piece moved = after_lone_move(game, game.pieces[index]);
    if (const int met = piece_at(game, moved, game.piece_count); met >= 0 && met != index) {
      game.pieces = before;
      return false;
    }
    game.pieces[index] = moved;
  }
  return true;
}

bool start_earlier(Case& game) {
  Case earlier = game;
  for (int index = 0; index < game.piece_count; ++index) {
    const Piece before = before_lone_move(game, game.pieces[index]);
    if (!same_state(after_lone_move(game, before), game.pieces[index])) return false;
    if (piece_at(earlier, before, index) >= 0) return false;
    earlier.pieces[index] = before;
  }
  if (Case replayed = earlier; !start_later(replayed)) return false;
  game = earlier;
  return true;
}

int lengthen(Case& game, int turns) {
  int done = 0;
  while (done < turns && start_earlier(game)) ++done;
  while (done > turns && start_later(game)) --done;
  return done;
}

}  // namespace gridjudge::new_game
