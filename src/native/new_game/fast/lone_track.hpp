#pragma once

#include <algorithm>
#include <bit>

#include "native/new_game/fast/track.hpp"

namespace gridjudge::new_game::tracks {

// A lone piece goes to and fro on a stretch of free cells. A place is a position along its line.

inline constexpr int kShuttleTurns = 4 * kWindow;
constexpr int shuttle_period(int length) { return std::max(2 * (length - 1), 1); }
constexpr int shuttle_at(int length, int axis) { return (2 * length + axis) * kShuttleTurns; }

/// From shuttle_at() on: how far the piece is from the stretch's low end, by turn.
inline constexpr auto kShuttles = [] {
  std::array<std::uint8_t, shuttle_at(kBoardSize.max + 1, 0)> shuttles{};
  for (int length = 0; length <= kBoardSize.max; ++length) {
    for (int time = 0; time < kShuttleTurns; ++time) {
      const int phase = time % shuttle_period(length);
      const int place = std::min(phase, shuttle_period(length) - phase);
      shuttles[shuttle_at(length, 0) + time] = place;
      shuttles[shuttle_at(length, 1) + time] = place * kStride;
    }
  }
  return shuttles;
}();

/// A lone track, as seen from the first cell, on which the piece starts.
struct alignas(8) Course {
  std::uint32_t places;   ///< Bit kBoardSize.max + n is for the place n after the first.
  std::uint16_t shuttle;  ///< Where turn 1 is in kShuttles.
  std::uint8_t offset;    ///< From the first cell to the stretch's low end, modulo 256.
  std::uint8_t period;
};

/// `before` and `after` count the free places on either side of the piece.
constexpr Course plot_course(int heading, bool is_on_blue, int before, int after) {
  const int axis = heading >> 1;
  const int facing = heading == 0 || heading == 3 ? 1 : -1;
  const bool bounces = (facing > 0 ? after : before) == 0;
  const int sign = bounces ? -facing : facing;
  const int first_move = before + after == 0 ? 0 : sign;
  int low = -before;
  int length = before + 1 + after;
  if (is_on_blue) {  // It never comes back, so it keeps to one side.
    low = first_move > 0 ? 1 : -before;
    length = first_move > 0 ? after : before;
  }
  const int period = shuttle_period(length);
  // In turn 1 the piece is at phase first_move - low of its shuttle, or at minus that if it is
  // heading back. Adding two periods keeps the phase positive.
  const int phase = 2 * period + sign * (first_move - low);
  return {((1U << length) - 1) << (kBoardSize.max + low),
          static_cast<std::uint16_t>(shuttle_at(length, axis) + phase),
          static_cast<std::uint8_t>(low * (axis == 0 ? 1 : kStride)),
          static_cast<std::uint8_t>(period)};
}

/// By `before`, `after`, and then twice the heading plus `is_on_blue`.
inline constexpr auto kCourses = [] {
  std::array<std::array<std::array<Course, 8>, kStride>, kBoardSize.max> courses{};
  for (int before = 0; before < kBoardSize.max; ++before) {
    for (int after = 0; before + after < kBoardSize.max; ++after) {
      for (int kind = 0; kind < 8; ++kind)
        courses[before][after][kind] = plot_course(kind / 2, kind % 2 == 1, before, after);
    }
  }
  return courses;
}();

/// The tracks at the start of a game, but for their periods. They repeat only from turn 2, as a
/// piece that starts on blue is outside its shuttle until its first move.
inline constexpr auto kLoneTracks = [] {
  std::array<Track, kPieceCount.max> tracks{};
  for (int piece = 0; piece < kPieceCount.max; ++piece) {
    tracks[piece] = {.strips = kStrips[piece][piece].data(), .height = 1, .lead = 2};
    tracks[piece].ends.fill(piece);
  }
  return tracks;
}();

/// A Course in its place on the board.
struct Shuttle {
  const Course* course;
  std::uint8_t first_cell;
  std::uint8_t first_heading;
  Footprint footprint;

  /// Add offset() to each of these for the cells from turn 1 on.
  const std::uint8_t* distances() const { return &kShuttles[course->shuttle]; }
  std::uint8_t offset() const { return first_cell + course->offset; }
};

inline Shuttle shuttle_of(const Board& board, Piece piece) {
  const std::size_t heading = static_cast<std::size_t>(piece.direction) - 1;
  const std::size_t axis = heading >> 1;
  const unsigned cell = piece.row * kStride + piece.column;
  // Shifts stand in for branches on the axis, which would be unpredictable.
  const unsigned place = cell >> 4 * axis & 15;
  const unsigned line = piece.row ^ piece.column ^ place;
  const unsigned blocked = board.blocked[axis][line];
  const unsigned onwards = blocked >> place >> 1;
  const Course& course = kCourses[std::countl_zero(blocked << (31 - place) | 1)]
                                 [std::countr_zero(onwards >> 1)][2 * heading + (onwards & 1)];
  const std::uint32_t as_in_a_row = 1U << line | course.places << place >> kBoardSize.max << 16;
  return {&course, static_cast<std::uint8_t>(kStride + cell), static_cast<std::uint8_t>(heading),
          std::bit_cast<Footprint>(std::rotl(as_in_a_row, static_cast<int>(16 * axis)))};
}

}  // namespace gridjudge::new_game::tracks
