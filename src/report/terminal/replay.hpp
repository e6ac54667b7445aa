#pragma once

#include <functional>
#include <span>

#include "report/storyboard.hpp"

namespace gridjudge {

enum class Ink { plain, colour };

/// A line that explains the signs on a board.
std::string_view key_to(const Story& story);
/// Draws the board after `step`, without colour. A step past the end gives the final board.
std::string board_after(const Story& story, std::size_t step);

/// Draws a legend, each frame and the ending, and hands the text to `write` piece by piece. Plain
/// ink is ASCII and says all that colour does. A large board is seen through a moving window.
void draw_replay(const Story& story, std::span<const Frame> frames, Ink ink,
                 const std::function<void(std::string_view)>& write);

}  // namespace gridjudge
