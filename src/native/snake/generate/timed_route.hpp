#pragma once

#include <optional>

#include "native/snake/generate/route.hpp"

namespace gridjudge::snake {

/// A random route of `runs` runs that lasts exactly `seconds` and stays on the board.
std::optional<Route> timed_route(Random& random, int board_size, int runs, int seconds);

/// The same, but its last second takes it into a wall. A try may fail where another succeeds.
std::optional<Route> timed_route_to_wall(Random& random, int board_size, int runs, int seconds);

}  // namespace gridjudge::snake
