#include "native/new_game/faults/faults.hpp"

namespace gridjudge::new_game::faults {
namespace {

template <void (*kMisread)(Piece&)>
int misread_pieces(const Trial<Reference>& trial) {
  Case game = trial.game;
  for (Piece& piece : std::span(game.pieces).first(game.piece_count)) kMisread(piece);
  return play_as<Reference>({game, trial.horizon, trial.observer});
}

void swap_row_and_column(Piece& piece) { std::swap(piece.row, piece.column); }

void swap_up_and_down(Piece& piece) {
  if (piece.direction >= Direction::up) piece.direction = Reference::opposite(piece.direction);
}

void read_one_digit(Piece& piece) {
  constexpr int kTenth = 9;
  if (piece.row >= kTenth || piece.column >= kTenth) throw Crash{};
}

struct RedAndBlueSwapped : Reference {
  Colour colour_at(Place place) const override {
    const Colour colour = Reference::colour_at(place);
    if (!on_board(place) || colour == Colour::white) return colour;
    return colour == Colour::red ? Colour::blue : Colour::red;
  }
};

struct BoardTransposed : Reference {
  Colour colour_at(Place place) const override {
    return Reference::colour_at({place.column, place.row});
  }
};

struct NoRoomForBorder : Reference {
  Colour colour_at(Place place) const override {
    if (std::max(place.row, place.column) == kBoardSize.max) throw Crash{};
    return Reference::colour_at(place);
  }
};

struct NoRoomForTenthPiece : Reference {
  bool may_act(int piece) const override {
    if (piece + 1 == kPieceCount.max) throw Crash{};
    return Reference::may_act(piece);
  }
};

struct NoRoomAboveFour : Reference {
  bool ends_game(const Stack& stack) const override {
    if (stack.size() > kWinningHeight) throw Crash{};
    return Reference::ends_game(stack);
  }
};

constexpr auto kInputFaults = std::to_array<Model>({
    {"swaps-row-and-column", "Reads a piece's row as its column.",
     misread_pieces<swap_row_and_column>},
    {"swaps-up-and-down", "Takes direction 3 for down and 4 for up.",
     misread_pieces<swap_up_and_down>},
    {"reads-one-digit", "Reads a piece's row and column as one character each, so 10 to 12 break.",
     misread_pieces<read_one_digit>},
    {"swaps-red-and-blue", "Takes colour 1 for blue and 2 for red.", play_as<RedAndBlueSwapped>},
    {"board-transposed", "Looks up a cell's colour with row and column swapped.",
     play_as<BoardTransposed>},
    {"no-room-for-border", "Surrounds the board with blue in an array too small for it at N = 12.",
     play_as<NoRoomForBorder>},
    {"no-room-for-piece-10", "Numbers the pieces from 1 in an array of 10.",
     play_as<NoRoomForTenthPiece>},
    {"no-room-above-four", "Has room for four pieces on a cell, though six can meet.",
     play_as<NoRoomAboveFour>},
});

}  // namespace

std::span<const Model> of_input() { return kInputFaults; }

}  // namespace gridjudge::new_game::faults
