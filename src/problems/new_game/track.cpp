#include "problems/new_game/track.hpp"

#include <bit>
#include <cstdlib>
#include <cstring>

namespace gridjudge::new_game::tracks {
namespace {

constexpr int span_of(int period) { return (kWindow + period - 1) / period * period; }

/// A lone piece shuttles between two blocked cells. This is its distance from the lower end.
struct Shuttle {
  int period;
  int span;
  std::array<std::array<std::uint8_t, 5 * kWindow>, 2> along;  ///< A row, and a column.
};

/// By the number of cells between the ends.
constexpr auto kShuttles = [] {
  std::array<Shuttle, kBoardSize.max + 1> shuttles{};
  for (int length = 0; length <= kBoardSize.max; ++length) {
    Shuttle& shuttle = shuttles[length];
    shuttle.period = std::max(2 * (length - 1), 1);
    shuttle.span = span_of(shuttle.period);
    for (int time = 0; time < 5 * kWindow; ++time) {
      const int phase = time % shuttle.period;
      shuttle.along[0][time] = std::min(phase, shuttle.period - phase);
      shuttle.along[1][time] = shuttle.along[0][time] * kStride;
    }
  }
  return shuttles;
}();

// A pose's bit 0 is the end at the bottom; bit 1 + k says that end k has turned round.
constexpr int kPoses = TrackStorage::kPoses;

/// A stack of several pieces on its own. Which end acts is unpredictable, so nothing branches.
struct Walker {
  int cell;
  int pose;
  std::array<int, 2> steps;

  template <int kEnd>
  void take_slot(const Board& board) {
    const int acts = (pose ^ kEnd ^ 1) & 1;
    int& step = steps[kEnd];
    const int ahead = static_cast<int>(board[cell + step]);
    const int behind = static_cast<int>(board[cell - step]);
    static_assert(static_cast<int>(Colour::red) == 1 && static_cast<int>(Colour::blue) == 2);
    const int turns = ahead >> 1 & acts;
    const int target = ahead ^ ((ahead ^ behind) & -turns);
    step = (step ^ -turns) + turns;
    cell += step & -(acts & ~(target >> 1));
    pose ^= (target & acts) | turns << (1 + kEnd);
  }
};

/// Repeats the period that starts at `cycle` for a span and a window.
void repeat_cycle(std::uint8_t* cycle, int period, int span) {
  std::array<std::uint8_t, kWindow> window;
  std::memcpy(window.data(), cycle, kWindow);
  for (int i = period; i < span + kWindow; i += period) {
    std::memcpy(cycle + i, window.data(), kWindow);
  }
}

}  // namespace

void lay_out(const Case& game, Board& board) {
  board.fill(Colour::blue);
  for (int row = 0; row < game.size; ++row) {
    // The padding spills into the next row, which is written after it.
    Colour* cells = &board[(row + 1) * kStride];
    std::memcpy(cells, game.colours[row].data(), kStride);
    std::fill_n(cells + game.size, kStride, Colour::blue);
  }
}

void track_lone_piece(const Board& board, int number, Piece piece, Track& track) {
  const int direction = static_cast<int>(piece.direction);
  const int axis = direction >= static_cast<int>(Direction::up) ? 1 : 0;
  const int stride = 1 + axis * (kStride - 1);
  const int start = piece.column + axis * (piece.row - piece.column);
  const int line = piece.row + piece.column - start;
  const int line_cell = (piece.row + 1) * kStride + piece.column - start * stride;

  // Bit p + 1 says that place p of the line is blocked, for p from -1.
  unsigned blocked = 1 | ~0U << (kBoardSize.max + 1);
  for (int place = 0; place < kBoardSize.max; ++place) {
    blocked |= (static_cast<unsigned>(board[line_cell + place * stride]) & 2) << place;
  }
  const auto is_blocked = [&](int place) { return static_cast<int>(blocked >> (place + 1) & 1); };

  // The track is fixed by where the first move ends, because the piece may start on blue.
  const int facing = 1 - (direction & 2);
  const int sign = facing - 2 * facing * is_blocked(start + facing);
  const int first = start + sign - sign * is_blocked(start + sign);
  const int low = std::bit_width(blocked & ((2U << first) - 1)) - 1;
  const int length = (std::countr_zero(blocked >> (low + 1))) & (is_blocked(first) - 1);
  const int phase = length > 0 ? sign * (first - low) : 0;
  const Shuttle& shuttle = kShuttles[length];
  const std::uint8_t* cells = &shuttle.along[axis][2 * shuttle.period - 1 + phase];

  const std::array<std::uint16_t, 2> touched{static_cast<std::uint16_t>(((1 << length) - 1) << low),
                                             static_cast<std::uint16_t>(1 << line)};
  const Mover mover{number, sign * stride};
  track = {.ends = {mover, mover},
           .height = 1,
           .since = kSlots + number * is_blocked(start),  // Nothing can land on it on blue.
           .cells = {cells, cells},
           .offset = static_cast<std::uint8_t>(line_cell + low * stride),
           .poses = {},
           .lead = 1,
           .period = shuttle.period,
           .span = shuttle.span,
           .rows = touched[1 - axis],
           .columns = touched[axis]};
}

void track_stack(const Board& board, const Stack& stack, int since, TrackStorage& storage,
                 Track& track) {
  const int bottom = stack.bottom.piece > stack.top.piece ? 1 : 0;
  track.ends[bottom] = stack.bottom;
  track.ends[1 - bottom] = stack.top;
  track.height = stack.height;
  track.since = since;
  track.offset = 0;

  Walker walker{stack.cell, bottom, {track.ends[0].step, track.ends[1].step}};
  unsigned rows = 0;
  unsigned columns = 0;
  const auto record = [&](int end, int index) {
    storage.cells[end][index] = walker.cell;
    storage.poses[end][index] = walker.pose;
    rows |= 1U << (walker.cell >> 4);
    columns |= 1U << (walker.cell & 15);
  };
  static_assert(kStride == 16);

  // The first turn is under way: the slots before `since` have passed.
  record(1, 0);
  if (track.ends[0].piece >= since % kSlots) walker.take_slot<0>(board);
  record(0, 1);
  if (track.ends[1].piece >= since % kSlots) walker.take_slot<1>(board);
  record(1, 1);

  std::array<std::uint8_t, sizeof(Board)> poses_seen{};
  std::array<std::uint16_t, sizeof(Board) * kPoses> first_seen;
  int index = 1;
  for (; (poses_seen[walker.cell] >> walker.pose & 1) == 0; ++index) {
    poses_seen[walker.cell] |= 1 << walker.pose;
    first_seen[walker.cell * kPoses + walker.pose] = index;
    walker.take_slot<0>(board);
    record(0, index + 1);
    walker.take_slot<1>(board);
    record(1, index + 1);
  }

  track.lead = first_seen[walker.cell * kPoses + walker.pose] + 1;
  track.period = index + 1 - track.lead;
  track.span = span_of(track.period);
  track.rows = rows >> 1;
  track.columns = columns;
  for (const int end : {0, 1}) {
    repeat_cycle(&storage.cells[end][track.lead], track.period, track.span);
    track.cells[end] = storage.cells[end].data();
    track.poses[end] = storage.poses[end].data();
  }
}

Stack Track::stack_after(int moment) const {
  const int turn = moment / kSlots;
  const int slot = moment % kSlots;
  const int index = index_of(turn);
  const std::uint8_t* cell = after(slot, cells) + index;
  Stack stack{static_cast<std::uint8_t>(*cell + offset), height, ends[0], ends[0]};
  if (height > 1) {
    const int pose = after(slot, poses)[index];
    const auto end = [&](int k) {
      return Mover{ends[k].piece, ends[k].step * (1 - (pose >> k & 2))};
    };
    stack.bottom = end(pose & 1);
    stack.top = end(1 - (pose & 1));
  } else if (turn > 1) {
    const int stride = std::abs(ends[0].step);
    stack.bottom.step = stack.top.step = cell[0] > cell[-1] ? stride : -stride;
  }
  return stack;
}

}  // namespace gridjudge::new_game::tracks
