#include "native/snake/generate/route.hpp"

namespace gridjudge::snake {

void Route::leave_board(Random& random) {
  run_to(runs_ == 0 || random.percent(50) ? board_size_ : -1);
}

int Route::curl(Random& random, int longest) {
  const int last = runs_ - 1;
  const int line = origin();
  const bool outward = line == 0 || (line < board_size_ - 1 && random.percent(50));
  const int room = outward ? board_size_ - 1 - line : line;
  const int across = random.between(1, std::min(room, longest / 2 - 1));
  const int back = random.between(1, std::min(length(last), longest / 2 - across));
  run_to(outward ? line + across : line - across);
  run_to(stop(last) - back * step(last));
  run_to(line);
  return 2 * (across + back);
}

void write_turns(Random& random, const Route& route, int count, Case& game) {
  game.turn_count = count;
  const int taken = route.runs() - 1;
  for (int run = 0; run < taken; ++run) {
    // Right turns go from east to south, from south to west, and so on.
    const int right = ((route.step(run) ^ route.step(run + 1)) >> 1 ^ run ^ 1) & 1;
    game.turns[run] = {static_cast<std::uint16_t>(route.end_second(run)), static_cast<Side>(right)};
  }
  if (taken == count) return;

  // A turn in the game's last second is already too late.
  int second = route.seconds() - 1;
  const int widest_gap = (kTurnSecond.max - second) / (count - taken);
  const int gap = random.percent(50) ? widest_gap : std::min(widest_gap, 3);
  for (int index = taken; index < count; ++index) {
    const std::uint64_t bits = random.next();
    second += 1 + static_cast<int>((bits >> 32) * gap >> 32);
    game.turns[index] = {static_cast<std::uint16_t>(second), static_cast<Side>(bits & 1)};
  }
}

}  // namespace gridjudge::snake
