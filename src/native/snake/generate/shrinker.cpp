#include <algorithm>
#include <span>

#include "native/kit/case_shrinker.hpp"
#include "native/snake/fast/engine.hpp"
#include "native/snake/generate/reshape.hpp"
#include "native/snake/parts.hpp"
#include "native/snake/rules/text.hpp"

namespace gridjudge::snake {
namespace {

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
