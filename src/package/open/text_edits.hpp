#pragma once

// Edits of a case whose structure is unknown. They guess that a number before a list is its length,
// and leave it to a validator program to say which of them are valid.

#include <functional>
#include <string>
#include <vector>

namespace gridjudge {

/// They delete lines, columns, words and letters, and lower numbers; the boldest first.
std::vector<std::function<std::string()>> text_simplifications(std::string_view text);

/// If the case reads as a graph, with its number of vertices first and an edge a line, these delete
/// vertices with their edges and renumber the rest. Deleting a line alone would not leave a tree a
/// tree.
std::vector<std::function<std::string()>> vertex_deletions(std::string_view text);

}  // namespace gridjudge
