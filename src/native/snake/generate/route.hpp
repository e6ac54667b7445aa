#pragma once

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "core/random.hpp"
#include "native/snake/rules/case.hpp"

namespace gridjudge::snake {

/// The way that the head takes, as straight runs with a turn between each two. Runs alternate
/// between rows and columns, so each is given by the one coordinate at which it stops: even runs
/// stop at a column and odd runs at a row. Only the last may stop outside the board.
class Route {
 public:
  static constexpr int kMostRuns = kTurnCount.max + 1;

  explicit Route(int board_size) : board_size_(board_size) {}

  int board_size() const { return board_size_; }
  int runs() const { return runs_; }
  int seconds() const { return seconds_; }

  /// Run `run` goes from stop(run - 2) to stop(run), along the line stop(run - 1).
  int stop(int run) const { return stops_[run + 2]; }
  int length(int run) const { return std::abs(stop(run) - stop(run - 2)); }
  int end_second(int run) const { return end_seconds_[run]; }
  // Routes are random, so these two are arithmetic rather than branches.
  int step(int run) const { return (stop(run) - stop(run - 2) - 1) >> 31 | 1; }
  /// Where the head is after `moves` seconds of `run`.
  Cell cell(int run, int moves) const {
    const int along = stop(run - 2) + moves * step(run);
    const int line = stop(run - 1);
    const int swap = (along ^ line) & -(run & 1);
    return {static_cast<std::uint8_t>(line ^ swap), static_cast<std::uint8_t>(along ^ swap)};
  }
  /// The coordinate at which the next run starts.
  int origin() const { return stop(runs_ - 2); }

  void run_to(int coordinate) { add_run(coordinate, std::abs(coordinate - origin())); }

  /// Adds a run with a length in `lengths`, or as near to that as the board allows, and returns
  /// that length.
  int wander(Random& random, Range lengths) {
    const int from = origin();
    const int room_ahead = board_size_ - 1 - from;
    const int shortest = std::min(lengths.min, std::max(from, room_ahead));
    const int stops_behind = std::max(0, std::min(lengths.max, from) + 1 - shortest);
    const int stops_ahead = std::max(0, std::min(lengths.max, room_ahead) + 1 - shortest);
    const int offset = random.below(stops_behind + stops_ahead) - stops_behind;
    // A negative offset, from -1 down, counts the stops behind. The sign is as good as random, so
    // this is arithmetic rather than a branch.
    const int backwards = offset >> 31;
    const int length = shortest + (offset ^ backwards);
    add_run(from + (length ^ backwards) - backwards, length);
    return length;
  }
  /// Adds a run into a wall.
  void leave_board(Random& random);
  /// Adds three runs around a rectangle that meet the last run again, and returns the perimeter:
  /// from 4 to `longest`.
  int curl(Random& random, int longest);

 private:
  void add_run(int stop, int length) {
    end_seconds_[runs_] = static_cast<std::int16_t>(seconds_ += length);
    stops_[2 + runs_++] = static_cast<std::int16_t>(stop);
  }

  int board_size_;
  int runs_ = 0;
  int seconds_ = 0;
  std::array<std::int16_t, kMostRuns + 2> stops_{};
  std::array<std::int16_t, kMostRuns> end_seconds_{};
};

/// A random route of `runs` runs that lasts exactly `seconds` and stays on the board.
std::optional<Route> timed_route(Random& random, int board_size, int runs, int seconds);

/// Like timed_route(), but it ends in a wall. One try may fail where another succeeds.
std::optional<Route> timed_route_to_wall(Random& random, int board_size, int runs, int seconds);

/// Sets the case's `count` turns: those of the route, then some that come after its end.
void write_turns(Random& random, const Route& route, int count, Case& game);

}  // namespace gridjudge::snake
