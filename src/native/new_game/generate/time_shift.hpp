#pragma once

#include "native/new_game/rules/case.hpp"

// Until two pieces first meet, every state of a game is itself a valid case. Starting a turn later
// or earlier takes one from the answer or adds one to it, so one game yields a span of answers.

namespace gridjudge::new_game {

/// Starts the game one turn later. False, with nothing changed, if two pieces meet in that turn.
bool start_later(Case& game);

/// Starts the game one turn earlier. False, with nothing changed, if no such turn leads here.
bool start_earlier(Case& game);

/// Moves the start by up to `turns`, earlier if it is positive, and returns how far it got.
int lengthen(Case& game, int turns);

}  // namespace gridjudge::new_game
