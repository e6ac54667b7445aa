#include "native/kit/profile_generator.hpp"
#include "native/snake/fast/engine.hpp"
#include "native/snake/generate/apples.hpp"
#include "native/snake/parts.hpp"
#include "native/snake/rules/text.hpp"

namespace gridjudge::snake {
namespace {

constexpr int kCurlTurns = 3;
constexpr int kShortestLoop = 4;

/// The ranges that a generated case must keep to. The board always has room for the fewest apples.
struct Sizes {
  Range board = kBoardSize;
  Range apples = kAppleCount;
  Range turns = kTurnCount;
};

/// The latest second in which a game can end: every run crosses the whole board.
constexpr int latest_end(int board_size, int turns) { return (turns + 1) * (board_size - 1) + 1; }

int most_apples(const Sizes& sizes) {
  return std::min(sizes.apples.max, sizes.board.max * sizes.board.max - 1);
}

/// As many apples as are allowed, unless they would choke the board: then any number.
int apples_wanted(Random& random, const Sizes& sizes) {
  const bool roomy = 4 * sizes.apples.max <= sizes.board.max * sizes.board.max;
  return roomy ? sizes.apples.max : random.between(sizes.apples.min, most_apples(sizes));
}

/// Completes the case in which the snake follows `route` to its end.
bool stage(Random& random, const Route& route, std::optional<Diet> diet, const Sizes& sizes,
           Case& game) {
  game.size = route.board_size();
  write_turns(random, route, sizes.turns.max, game);
  const int wanted = apples_wanted(random, sizes);
  return place_apples(random, route, diet, wanted, sizes.apples, game);
}

/// How many turns the snake takes. It is often the most that is allowed, because programs tend to
/// have separate code for the time after the last turn.
int turns_to_take(Random& random, int fewest, int most) {
  return random.percent(30) ? most : random.between(fewest, most);
}

/// Adds runs at a pace that differs from route to route.
void roam(Random& random, int runs, Route& route) {
  const int longest = random.between(1, route.board_size() - 1);
  const int shortest = random.between(1, (longest + 1) / 2);
  for (int run = 0; run < runs; ++run) route.wander(random, {shortest, longest});
}

Route route_to_wall(Random& random, int board_size, int turns) {
  Route route(board_size);
  roam(random, turns, route);
  route.leave_board(random);
  return route;
}

/// A game that ends as the head closes a loop, with `overhang` cells of body behind the one hit.
bool die_in_loop(Random& random, int overhang, const Sizes& sizes, Case& game) {
  const int longest_loop = most_apples(sizes) + 1 - overhang;
  if (sizes.turns.max < kCurlTurns || longest_loop < kShortestLoop) return false;
  Route route(sizes.board.max);
  roam(random, 1 + turns_to_take(random, 0, sizes.turns.max - kCurlTurns), route);
  const int loop = route.curl(random, longest_loop);
  return stage(random, route, Diet{loop - 1 + overhang, route.seconds()}, sizes, game);
}

/// The slow way to a default case, which works on any board.
bool make_survivor(Random& random, const Sizes& sizes, Case& game) {
  if (random.percent(50)) {
    const int overhang = random.below(3);
    return die_in_loop(random, overhang, sizes, game);
  }
  const int turns = turns_to_take(random, 0, sizes.turns.max);
  return stage(random, route_to_wall(random, sizes.board.max, turns), std::nullopt, sizes, game);
}

/// Plants up to `count` apples where the head will pass.
void plant_along(Random& random, const Route& route, int count, Orchard& orchard) {
  for (int planted = 0; planted < count; ++planted) {
    const std::uint64_t bits = random.next();
    const int run = static_cast<int>((bits >> 32) * route.runs() >> 32);
    orchard.plant(route.cell(run, 1 + static_cast<int>((bits & 0xFFFF) * route.length(run) >> 16)));
  }
}

// Each make_ function is one try at a case, and returns false if the draw led nowhere. The table
// in generator() says what each profile promises.

// The quick way to a default case, which never checks whether the snake bites itself on the way.
// Any loop holds two whole runs in a row, and is at least twice as long as the two together. So if
// every two runs in a row add up to over half of the longest snake, no loop is short enough.
[[gnu::flatten]] bool make_default(Random& random, const Sizes& sizes, Case& game) {
  const int safe_pair = (sizes.apples.max + 1) / 2 + 1;
  if (safe_pair - 1 > sizes.board.max / 2 || sizes.turns.max <= 2 * kCurlTurns) {
    return make_survivor(random, sizes, game);
  }
  const bool curls = random.percent(50);
  const int turns = turns_to_take(random, sizes.turns.max / 2 + 1, sizes.turns.max);
  Route route(game.size = sizes.board.max);
  for (int previous = safe_pair; route.runs() < (curls ? turns + 1 - kCurlTurns : turns);) {
    previous = route.wander(random, {std::max(1, safe_pair - previous), game.size});
  }
  Orchard orchard(game);
  plant_along(random, route, random.between(0, sizes.apples.max), orchard);
  if (const int length = game.apple_count + 1; curls && length >= kShortestLoop) {
    route.curl(random, length);
  } else {
    route.leave_board(random);
  }
  orchard.fill(random, sizes.apples.max);
  write_turns(random, route, sizes.turns.max, game);
  return true;
}

bool make_uniform(Random& random, const Sizes& sizes, Case& game) {
  game.size = sizes.board.max;
  Orchard(game).fill(random, most_apples(sizes));
  game.turn_count = sizes.turns.max;
  // Sorted draws with repeats, spread out by their rank, are distinct and still in range.
  std::array<int, kTurnCount.max> seconds{};
  const auto drawn = std::span(seconds).first(game.turn_count);
  for (int& second : drawn) second = random.between(1, kTurnSecond.max - game.turn_count + 1);
  std::ranges::sort(drawn);
  for (int index = 0; index < game.turn_count; ++index) {
    game.turns[index] = {static_cast<std::uint16_t>(drawn[index] + index),
                         static_cast<Side>(random.below(2))};
  }
  return true;
}

/// Fixes each size at a value that is drawn from its range.
Sizes draw_sizes(Random& random, const Sizes& sizes) {
  // Small values and the limits themselves come up far more often than in an even draw.
  const auto fixed = [&random](Range range) {
    const int kind = random.below(10);
    if (kind == 0) range.min = range.max;
    if (kind > 5) range.max = std::min(range.max, range.min + 8);
    const int value = draw(random, range);
    return Range{value, value};
  };
  const Range board = fixed(sizes.board);
  const Range apples = fixed({sizes.apples.min, most_apples({board, sizes.apples})});
  return {board, apples, fixed(sizes.turns)};
}

bool make_any(Random& random, const Sizes& sizes, Case& game) {
  const Sizes drawn = draw_sizes(random, sizes);
  return succeeds_within(2, [&] { return make_survivor(random, drawn, game); }) ||
         make_uniform(random, drawn, game);
}

bool make_smallest_board(Random& random, const Sizes& sizes, Case& game) {
  const int size = draw(random, narrowed(sizes.board, {2, 3}));
  const int turns = draw(random, narrowed(sizes.turns, {1, 12}));
  return make_survivor(random, {{size, size}, sizes.apples, {turns, turns}}, game);
}

bool make_longest_game(Random& random, const Sizes& sizes, Case& game) {
  const int seconds = latest_end(sizes.board.max, sizes.turns.max);
  const auto route = timed_route_to_wall(random, sizes.board.max, sizes.turns.max + 1, seconds);
  return route && stage(random, *route, std::nullopt, sizes, game);
}

bool make_longest_body(Random& random, const Sizes& sizes, Case& game) {
  const int meals = apples_wanted(random, sizes);
  const int turns = turns_to_take(random, 0, sizes.turns.max);
  Route route(sizes.board.max);
  if (turns >= kCurlTurns && meals + 1 >= kShortestLoop && random.percent(50)) {
    roam(random, turns + 1 - kCurlTurns, route);
    route.curl(random, meals + 1);
  } else {
    route = route_to_wall(random, sizes.board.max, turns);
  }
  const Sizes all_eaten{sizes.board, {meals, meals}, sizes.turns};
  return stage(random, route, Diet{meals, route.seconds()}, all_eaten, game);
}

bool make_dies_on_body(Random& random, const Sizes& sizes, Case& game) {
  const int overhang = random.between(1, std::max(1, most_apples(sizes) / 2));
  return die_in_loop(random, overhang, sizes, game);
}

bool make_dies_on_tail(Random& random, const Sizes& sizes, Case& game) {
  return die_in_loop(random, 0, sizes, game);
}

bool make_dies_on_start(Random& random, const Sizes& sizes, Case& game) {
  const int half_loop = (most_apples(sizes) + 1) / 2;
  if (sizes.turns.max < kCurlTurns || half_loop < 2) return false;
  Route route(sizes.board.max);
  route.wander(random, {1, half_loop - 1});
  route.wander(random, {1, half_loop - route.length(0)});
  route.run_to(0);
  route.run_to(0);
  return stage(random, route, Diet{route.seconds() - 1, route.seconds()}, sizes, game);
}

bool make_misses_tail(Random& random, const Sizes& sizes, Case& game) {
  const int longest_loop = most_apples(sizes) + 2;
  const int spare_turns = sizes.turns.max - kCurlTurns - 1;
  if (spare_turns < 0 || longest_loop < kShortestLoop) return false;
  Route route(sizes.board.max);
  roam(random, 1 + random.between(0, spare_turns), route);
  const int loop = route.curl(random, longest_loop);
  // No apple in the second before the loop closes: the tail must leave the cell in that second.
  const Diet diet{loop - 2, route.seconds() - 1};
  route.leave_board(random);
  return stage(random, route, diet, sizes, game);
}

bool make_revisits(Random& random, const Sizes& sizes, Case& game) {
  constexpr int kTurnsForTwoLaps = 8;
  if (sizes.turns.max < kTurnsForTwoLaps) return false;
  const int turns = turns_to_take(random, kTurnsForTwoLaps, sizes.turns.max);
  Route route(sizes.board.max);
  roam(random, 4, route);
  while (route.runs() < turns) {
    const int lap_ago = route.stop(route.runs() - 4);
    route.run_to(lap_ago);
  }
  route.leave_board(random);
  return stage(random, route, std::nullopt, sizes, game);
}

bool make_turns_every_second(Random& random, const Sizes& sizes, Case& game) {
  // A staircase, with so few steps back that the snake has room to grow.
  const int steps_back = random.below(20);
  Route route(sizes.board.max);
  while (route.runs() < sizes.turns.max) {
    const int from = route.origin();
    const bool back = from == sizes.board.max - 1 || (from > 0 && random.percent(steps_back));
    route.run_to(back ? from - 1 : from + 1);
  }
  route.leave_board(random);
  return stage(random, route, std::nullopt, sizes, game);
}

bool make_unused_turns(Random& random, const Sizes& sizes, Case& game) {
  const int turns = random.between(0, sizes.turns.max / 2);
  if (!stage(random, route_to_wall(random, sizes.board.max, turns), std::nullopt, sizes, game)) {
    return false;
  }
  game.turns[game.turn_count - 1].second = kTurnSecond.max;
  return true;
}

bool make_with_answer(int answer, Random& random, const Sizes& sizes, Case& game) {
  const int size = sizes.board.max;
  const int fewest_runs = (answer - 2) / (size - 1) + 1;
  const int most_runs = std::min(sizes.turns.max + 1, answer);
  if (fewest_runs > most_runs) return false;
  const int runs = random.between(fewest_runs, most_runs);
  const int longest_loop = std::min(most_apples(sizes) + 1, answer);
  if (runs <= kCurlTurns || longest_loop < kShortestLoop || random.percent(50)) {
    const auto route = timed_route_to_wall(random, size, runs, answer);
    return route && stage(random, *route, std::nullopt, sizes, game);
  }
  // The curl's length is drawn after the route's, so most of these tries miss the answer.
  const int curl_guess = random.between(kCurlTurns, std::min(longest_loop, 12));
  auto route = timed_route(random, size, runs - kCurlTurns, answer - curl_guess);
  if (!route) return false;
  for (int tried = 0; tried < 20; ++tried) {
    Route curled = *route;
    const int loop = curled.curl(random, std::min(longest_loop, 16));
    if (curled.seconds() != answer) continue;
    const int meals = random.between(loop - 1, std::min(loop + 2, most_apples(sizes)));
    return stage(random, curled, Diet{meals, answer}, sizes, game);
  }
  return false;
}

Sizes sizes_for(const Recipe& recipe) {
  const std::vector<Range> ranges = size_ranges(recipe, parts().sizes);
  Sizes sizes{ranges[0], ranges[1], ranges[2]};
  while (sizes.board.min * sizes.board.min <= sizes.apples.min) ++sizes.board.min;
  if (sizes.board.min > sizes.board.max) {
    throw UsageError("a board with N={} has room for {} apples, so K cannot be {}", sizes.board.max,
                     sizes.board.max * sizes.board.max - 1, sizes.apples.min);
  }
  const Range answers{2, latest_end(sizes.board.max, sizes.turns.max)};
  if (recipe.answer && !answers.contains(*recipe.answer)) {
    throw UsageError("no game has the answer {}: with N={} and L={}, answers go from {} to {}",
                     *recipe.answer, sizes.board.max, sizes.turns.max, answers.min, answers.max);
  }
  return sizes;
}

bool steer(int answer, bool any_size, Random& random, const Sizes& sizes, Case& game) {
  return succeeds_within(kUsualTries, [&] {
    return make_with_answer(answer, random, any_size ? draw_sizes(random, sizes) : sizes, game);
  });
}

}  // namespace

Case draw_small_game(Random& random) {
  constexpr std::array kMakers{make_default,       make_default,     make_default,
                               make_dies_on_tail,  make_misses_tail, make_dies_on_body,
                               make_dies_on_start, make_revisits,    make_longest_body};
  for (Case game{};;) {
    const int size = random.between(kBoardSize.min, 4);
    const int apples = random.between(0, std::min(6, size * size - 1));
    const int turns = random.between(1, 9);
    const auto make = random.pick(kMakers);
    if (make(random, {{size, size}, {apples, apples}, {turns, turns}}, game)) return game;
  }
}

const Generator& generator() {
  static const ProfileGenerator<Case, Sizes> instance(
      {.sizes_for = sizes_for,
       .steer = steer,
       .makers = {
           {{"default", "long routes that end at a wall or on the body"}, make_default},
           {{"uniform", "apples and turns drawn blindly; the games are short"}, make_uniform},
           {{"any", "all legal sizes"}, make_any},
           {{"longest-game", "laps of the border, with every turn taken"}, make_longest_game},
           {{"longest-body", "every apple is eaten"}, make_longest_body},
           {{"dies-on-body", "the head hits the body ahead of the tail"}, make_dies_on_body},
           {{"dies-on-tail", "the head hits the tail before it moves"}, make_dies_on_tail},
           {{"dies-on-start", "the head hits the tail on the starting cell"}, make_dies_on_start},
           {{"misses-tail", "the head enters the cell that the tail just left"}, make_misses_tail},
           {{"revisits", "laps over cells whose apples are gone"}, make_revisits},
           {{"turns-every-second", "a turn at each second from the first, all of them taken"},
            make_turns_every_second},
           {{"unused-turns", "half of the turns or more come too late, the last at 10,000"},
            make_unused_turns},
           {{"smallest-board", "boards of 2x2 and 3x3"}, make_smallest_board},
       }});
  return instance;
}

}  // namespace gridjudge::snake
