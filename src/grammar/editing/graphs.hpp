#pragma once

#include "grammar/editing/tape_editor.hpp"

namespace gridjudge::grammar {

/// True for a loop whose rounds start with two numbers that may be the ends of an edge.
bool lists_edges(const Step& run);

/// Takes `count` edges out of such a loop, from `first` on, and makes the ends of each one vertex.
/// The vertices are numbered anew. Unlike a plain cut, this leaves a tree a tree, and a connected
/// graph connected. It must be the editor's last edit.
void contract_edges(TapeEditor& editor, const Step& run, std::size_t first, std::size_t count);

}  // namespace gridjudge::grammar
