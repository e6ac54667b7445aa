#include <vector>

#include "native/snake/generate/route.hpp"

// The runs along rows and the runs along columns do not constrain each other. So a route is two
// walks on a line, interleaved, and its seconds can be shared out between them at will.

namespace gridjudge::snake {
namespace {

struct LineWalk {
  int size;  ///< The line's cells are 0 to size - 1, and the walk starts at 0.
  int moves;

  Range distances() const { return {moves, moves * (size - 1)}; }

  /// The stops of a random walk that covers exactly `distance`, which must be in distances().
  std::vector<int> stops(Random& random, int distance) const {
    std::vector<int> chosen;
    int at = 0;
    for (int left = moves - 1; left >= 0; --left) {
      const int aim = random.between(1, std::max(1, 2 * distance / (left + 1) - 1));
      const int next = nearest_stop(at, random.percent(50) ? at + aim : at - aim, left, distance);
      distance -= std::abs(next - at);
      chosen.push_back(at = next);
    }
    return chosen;
  }

  /// The stop nearest to `wish` from which `left` more moves can use up `distance`.
  int nearest_stop(int at, int wish, int left, int distance) const {
    int best = -1;
    const int longest = std::min(distance - left, size - 1);
    for (int length = std::max(1, distance - left * (size - 1)); length <= longest; ++length) {
      for (const int next : {at - length, at + length}) {
        const int most = left == 0 ? 0 : std::max(next, size - 1 - next) + (left - 1) * (size - 1);
        if (next < 0 || next >= size || distance - length > most) continue;
        if (best < 0 ||
            std::pair(std::abs(next - wish), next) < std::pair(std::abs(best - wish), best))
          best = next;
      }
    }
    return best;
  }
};

/// The part of `total` for `own`: in proportion to its moves, within what each walk can cover.
int fair_share(const LineWalk& own, const LineWalk& other, int total) {
  const int fair = total * own.moves / std::max(1, own.moves + other.moves);
  const int left_by_other = total - std::clamp(total - fair, other.moves, other.distances().max);
  return std::clamp(left_by_other, own.moves, own.distances().max);
}

/// Joins the stops of the walk that holds the route's last run with those of the other walk.
Route interleave(int board_size, const std::vector<int>& closing, const std::vector<int>& other) {
  const std::size_t runs = closing.size() + other.size();
  Route route(board_size);
  for (std::size_t run = 0; run < runs; ++run) {
    route.run_to(((runs - run) % 2 == 1 ? closing : other)[run / 2]);
  }
  return route;
}

}  // namespace

std::optional<Route> timed_route(Random& random, int board_size, int runs, int seconds) {
  if (!LineWalk{board_size, runs}.distances().contains(seconds)) return std::nullopt;
  const LineWalk closing{board_size, (runs + 1) / 2};
  const LineWalk other{board_size, runs / 2};
  const int share = fair_share(closing, other, seconds);
  const std::vector<int> stops = closing.stops(random, share);
  return interleave(board_size, stops, other.stops(random, seconds - share));
}

std::optional<Route> timed_route_to_wall(Random& random, int board_size, int runs, int seconds) {
  const LineWalk closing{board_size, (runs - 1) / 2};
  const LineWalk other{board_size, runs / 2};
  const int last_run_guess = random.between(1, board_size);
  const int share = fair_share(closing, other, seconds - last_run_guess);
  std::vector<int> stops = closing.stops(random, share);
  const int from = stops.empty() ? 0 : stops.back();
  stops.push_back(runs == 1 || random.percent(50) ? board_size : -1);
  const int rest = seconds - share - std::abs(stops.back() - from);
  if (!other.distances().contains(rest)) return std::nullopt;
  return interleave(board_size, stops, other.stops(random, rest));
}

}  // namespace gridjudge::snake
