#include "native/snake/generate/apples.hpp"

#include <algorithm>
#include <span>
#include <vector>

namespace gridjudge::snake {
namespace {

/// A cell that the head enters for the first time, where an apple would be eaten.
struct FirstVisit {
  Cell cell;
  int second;
  int most_eaten;  ///< With more apples than this by now, the snake would later hit itself.
};

struct RouteSurvey {
  std::vector<FirstVisit> first_visits;
  std::vector<Cell> unvisited;
};

RouteSurvey survey_route(const Route& route) {
  constexpr int kUnvisited = -1;
  const int size = route.board_size();
  std::vector<std::int16_t> last_visit(size * size, kUnvisited);
  last_visit[0] = 0;
  RouteSurvey survey;
  std::vector<FirstVisit>& visits = survey.first_visits;
  int second = 0;
  for (int run = 0; run < route.runs(); ++run) {
    const Cell from = route.cell(run, 0);
    const int stride = route.step(run) * (run % 2 == 0 ? 1 : size);
    const int length = std::min(route.length(run), route.seconds() - 1 - second);
    for (int moves = 1, place = from.row * size + from.column; moves <= length; ++moves) {
      const int before = std::exchange(last_visit[place += stride], ++second);
      if (before == kUnvisited) {
        visits.push_back({route.cell(run, moves), second, kAppleCount.max});
      } else {
        // The snake's length, 1 plus the apples eaten, must be less than the loop that it closes.
        visits.back().most_eaten = std::min(visits.back().most_eaten, second - before - 2);
      }
    }
  }
  for (auto index = std::ssize(visits) - 1; index > 0; --index) {
    visits[index - 1].most_eaten = std::min(visits[index - 1].most_eaten, visits[index].most_eaten);
  }
  survey.unvisited.resize(last_visit.size());
  Cell* next = survey.unvisited.data();
  for (int row = 0; row < size; ++row) {
    const std::int16_t* const seconds = &last_visit[row * size];
    for (int column = 0; column < size; ++column) {
      *next = {static_cast<std::uint8_t>(row), static_cast<std::uint8_t>(column)};
      next += seconds[column] == kUnvisited ? 1 : 0;
    }
  }
  survey.unvisited.resize(next - survey.unvisited.data());
  return survey;
}

}  // namespace

bool place_apples(Random& random, const Route& route, std::optional<Diet> diet, int wanted,
                  Range allowed, Case& game) {
  RouteSurvey survey = survey_route(route);
  std::vector<FirstVisit>& visits = survey.first_visits;
  int spare_cells = static_cast<int>(survey.unvisited.size());
  if (diet)
    std::erase_if(visits, [&](const FirstVisit& at) { return at.second >= diet->deadline; });
  const int meals = diet ? diet->apples : std::max(random.between(0, wanted), wanted - spare_cells);
  if (meals > allowed.max) return false;

  int& count = game.apple_count;
  count = 0;
  int visits_left = static_cast<int>(visits.size());
  for (const FirstVisit& visit : visits) {
    if (random.below(visits_left--) < meals - count && count < visit.most_eaten) {
      game.apples[count++] = visit.cell;
    }
  }
  if (diet && count < meals) return false;

  while (count < wanted && spare_cells > 0) {
    Cell& chosen = survey.unvisited[random.below(spare_cells--)];
    game.apples[count++] = std::exchange(chosen, survey.unvisited[spare_cells]);
  }
  random.shuffle(std::span(game.apples).first(count));
  return allowed.contains(count);
}

}  // namespace gridjudge::snake
