#pragma once

#include "core/random.hpp"
#include "native/kit/point_list.hpp"
#include "native/new_game/coverage/study.hpp"

namespace gridjudge::new_game::coverage {

using Points = PointList<Study>;

/// Each rule in each situation, in a game whose answer depends on it.
void add_event_points(Points& points);
/// When games end, degenerate states and the limits.
void add_game_points(Points& points);

/// A case drawn so that rare points become likely.
Case directed_case(Random& random);

}  // namespace gridjudge::new_game::coverage
