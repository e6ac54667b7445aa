#include <algorithm>
#include <span>

#include "native/kit/case_shrinker.hpp"
#include "native/snake/fast/engine.hpp"
#include "native/snake/generate/apples.hpp"
#include "native/snake/parts.hpp"
#include "native/snake/rules/text.hpp"

namespace gridjudge::snake {
namespace {

/// A game as the stops of its Route and the apples that it eats.
struct Outline {
  int size;
  std::vector<int> stops;
  std::vector<Cell> meals;

  /// Empty if the stops do not make a route.
  std::optional<Route> route() const {
    Route built(size);
    for (const int stop : stops) {
      if (stop == built.origin() || (built.runs() == 0 && stop < 0)) return std::nullopt;
      built.run_to(stop);
    }
    return built;
  }
};

/// The cells that the head enters before its last second, in order.
std::vector<Cell> cells_entered(const Route& route) {
  std::vector<Cell> cells;
  for (int run = 0; run < route.runs(); ++run) {
    for (int moves = 1; moves <= route.length(run); ++moves)
      cells.push_back(route.cell(run, moves));
  }
  cells.pop_back();
  return cells;
}

Outline outline_of(const Case& game) {
  const int end = solve_with_engine(game);
  Outline outline{game.size};
  Route route(game.size);
  for (int step = 1; route.seconds() < end;) {
    const int run = route.runs();
    const int until = run < game.turn_count ? std::min<int>(end, game.turns[run].second) : end;
    route.run_to(route.origin() + step * (until - route.seconds()));
    outline.stops.push_back(route.stop(run));
    if (until < end && (game.turns[run].side == Side::right) != (run % 2 == 0)) step = -step;
  }
  const std::vector<Cell> cells = cells_entered(route);
  for (const Cell apple : std::span(game.apples).first(game.apple_count)) {
    if (std::ranges::find(cells, apple) != cells.end()) outline.meals.push_back(apple);
  }
  return outline;
}

void propose_outline(const Outline& outline, bool eat_first, std::vector<Case>& cases) {
  const std::optional<Route> route = outline.route();
  if (!route || !kBoardSize.contains(outline.size) || route->seconds() > kTurnSecond.max) return;
  Case& game = cases.emplace_back(Case{.size = outline.size});
  Random same_every_time(0);
  write_turns(same_every_time, *route, std::max(kTurnCount.min, route->runs() - 1), game);
  Orchard orchard(game);
  for (const Cell cell : eat_first ? cells_entered(*route) : outline.meals) {
    if (game.apple_count < std::ssize(outline.meals)) orchard.plant(cell);
  }
}

/// Takes out up to `most` of the rows and of the columns on which no run stops and no meal lies.
Outline cropped(Outline outline, int most) {
  // For columns, then rows: whether each line is in use, and then its new coordinate.
  std::array<std::vector<int>, 2> lines;
  lines.fill(std::vector<int>(outline.size));
  const auto each_coordinate = [&](auto visit) {
    for (std::size_t run = 0; run < outline.stops.size(); ++run) {
      int& stop = outline.stops[run];
      if (stop >= 0 && stop < outline.size) stop = visit(lines[run % 2][stop], stop);
    }
    for (Cell& meal : outline.meals) {
      meal.column = visit(lines[0][meal.column], meal.column);
      meal.row = visit(lines[1][meal.row], meal.row);
    }
  };
  each_coordinate([](int& used, int coordinate) {
    used = 1;
    return coordinate;
  });
  int size = kBoardSize.min;
  for (std::vector<int>& axis : lines) {
    int dropped = 0;
    for (int line = 1; line < outline.size; ++line) {
      dropped += axis[line] == 0 && dropped < most;
      axis[line] = line - dropped;
    }
    axis[0] = 0;
    size = std::max(size, outline.size - dropped);
  }
  const bool hits_far_wall = outline.stops.back() == outline.size;
  each_coordinate([](int moved, int /*coordinate*/) { return moved; });
  if (hits_far_wall) outline.stops.back() = size;
  outline.size = size;
  return outline;
}

/// The fewest runs that last `seconds` or a little more: laps of the largest board.
Outline as_laps(Outline outline, int seconds) {
  outline.size = kBoardSize.max;
  outline.stops.clear();
  const int side = outline.size - 1;
  for (int run = 0; run == 0 || run * side + 1 < seconds; ++run) {
    outline.stops.push_back(run % 4 < 2 ? side : 0);
  }
  outline.stops.back() = outline.stops.back() == 0 ? -1 : outline.size;
  return outline;
}

/// Smaller cases in which the snake does much the same. Deleting one turn sends it somewhere else
/// altogether, so these edit the route itself: they crop empty rows and columns, cut out pairs of
/// runs, move the meals to the start, and trade turns for longer runs. Some may be invalid.
std::vector<Case> reshaped(const Case& game) {
  const Outline whole = outline_of(game);
  std::vector<Case> cases;
  const int runs = static_cast<int>(whole.stops.size());
  for (int pairs = (runs - 1) / 2; pairs > 0; pairs /= 2) {
    for (int first = 0; first + 2 * pairs < runs; first += pairs) {
      Outline cut = whole;
      cut.stops.erase(cut.stops.begin() + first, cut.stops.begin() + first + 2 * pairs);
      propose_outline(cut, true, cases);
    }
  }
  for (int most = game.size; most > 0; most /= 2)
    propose_outline(cropped(whole, most), false, cases);
  propose_outline(whole, false, cases);
  propose_outline(whole, true, cases);
  propose_outline(as_laps(whole, solve_with_engine(game)), true, cases);
  return cases;
}

/// Calls `visit(first, count)` for all of `total` items, then for halves, quarters and so on.
template <class Visit>
void for_each_chunk(int total, Visit visit) {
  for (int width = total; width > 0; width /= 2) {
    for (int first = 0; first < total; first += width) visit(first, std::min(width, total - first));
  }
}

Case without_apples(Case game, int first, int count) {
  std::shift_left(game.apples.begin() + first, game.apples.end(), count);
  game.apple_count -= count;
  return game;
}

Case without_turns(Case game, int first, int count) {
  std::shift_left(game.turns.begin() + first, game.turns.end(), count);
  game.turn_count -= count;
  return game;
}

Case on_board_of(Case game, int size) {
  game.size = size;
  const auto apples = std::span(game.apples).first(game.apple_count);
  const auto kept_end = std::remove_if(apples.begin(), apples.end(), [size](Cell apple) {
    return apple.row >= size || apple.column >= size;
  });
  game.apple_count = static_cast<int>(kept_end - apples.begin());
  return game;
}

void propose_deletions(const Case& game, std::vector<Case>& cases) {
  const int end = solve_with_engine(game);
  int taken = 1;
  while (taken < game.turn_count && game.turns[taken].second < end) ++taken;
  cases.push_back(without_turns(game, taken, game.turn_count - taken));
  for_each_chunk(game.apple_count, [&](int first, int count) {
    cases.push_back(without_apples(game, first, count));
  });
  for_each_chunk(game.turn_count, [&](int first, int count) {
    if (count < game.turn_count) cases.push_back(without_turns(game, first, count));
  });
}

void propose_smaller_boards(const Case& game, std::vector<Case>& cases) {
  for (int cut = game.size - kBoardSize.min; cut > 0; cut /= 2) {
    cases.push_back(on_board_of(game, game.size - cut));
  }
}

void propose_earlier_turns(const Case& game, std::vector<Case>& cases) {
  for (int index = 0; index < game.turn_count; ++index) {
    const int previous = index == 0 ? 0 : game.turns[index - 1].second;
    const int slack = game.turns[index].second - previous - 1;
    for (int cut = slack; cut > 0; cut /= 2) {
      Case& shortened = cases.emplace_back(game);
      for (int later = index; later < game.turn_count; ++later)
        shortened.turns[later].second -= cut;
    }
    if (slack > 0) --cases.emplace_back(game).turns[index].second;
  }
}

void propose_nearer_apples(const Case& game, std::vector<Case>& cases) {
  for (int index = 0; index < game.apple_count; ++index) {
    for (const auto coordinate : {&Cell::row, &Cell::column}) {
      for (int cut = game.apples[index].*coordinate; cut > 0; cut /= 8) {
        cases.emplace_back(game).apples[index].*coordinate -= cut;
      }
    }
  }
}

std::vector<Case> simplify_game(const Case& game) {
  std::vector<Case> cases = reshaped(game);
  propose_deletions(game, cases);
  propose_smaller_boards(game, cases);
  propose_earlier_turns(game, cases);
  propose_nearer_apples(game, cases);
  return cases;
}

void vary_game(Random& random, Case& game) {
  const int index = random.below(game.turn_count);
  const int kind = random.below(game.apple_count > 0 ? 5 : 4);
  if (kind == 0) game.turns[index].side = static_cast<Side>(random.below(2));
  if (kind == 1 || kind == 2) {
    const int change = random.percent(50) ? 1 : -1;
    for (Turn& turn :
         std::span(game.turns).subspan(index, kind == 1 ? 1 : game.turn_count - index)) {
      turn.second = std::clamp(turn.second + change, kTurnSecond.min, kTurnSecond.max);
    }
  }
  if (kind == 3) {
    for (Turn& turn : std::span(game.turns).first(game.turn_count)) {
      turn.side = turn.side == Side::left ? Side::right : Side::left;
    }
  }
  if (kind == 4) {
    Cell& apple = game.apples[random.below(game.apple_count)];
    apple.row = random.below(game.size);
    apple.column = random.below(game.size);
  }
}

}  // namespace

const Shrinker& shrinker() {
  static const CaseShrinker<Case> instance({parse, simplify_game, vary_game, draw_small_game});
  return instance;
}

}  // namespace gridjudge::snake
