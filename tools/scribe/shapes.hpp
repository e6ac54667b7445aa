#pragma once

// Trees, graphs and permutations, in the forms that programs find hardest. Vertices count from 0.

#include <numeric>
#include <unordered_set>

#include "drawing/protocol.hpp"

namespace gridjudge::drawing {

/// The numbers below `count`: in order, reversed or shuffled.
inline std::vector<Integer> draw_permutation(int count, Random& random) {
  std::vector<Integer> order(count);
  std::iota(order.begin(), order.end(), 0);
  const int form = random.below(6);
  if (form == 0) std::reverse(order.begin(), order.end());
  if (form >= 3) random.shuffle(order);
  return order;
}

/// The parent of each vertex, which is an earlier one. The root is its own.
inline std::vector<Integer> draw_tree(int count, Random& random) {
  enum class Form : std::uint8_t { path, star, binary, caterpillar, broom, deep, bushy };
  const auto form = static_cast<Form>(std::min(random.below(9), static_cast<int>(Form::bushy)));
  const auto parent_of = [&](int vertex) {
    switch (form) {
      case Form::path:
        return vertex - 1;
      case Form::star:
        return 0;
      case Form::binary:
        return (vertex - 1) / 2;
      case Form::caterpillar:
        return (vertex - 1) / 2 * 2;
      case Form::broom:
        return std::min(vertex - 1, count / 2);
      case Form::deep:
        return vertex - 1 - random.below(std::min(vertex, 3));
      default:
        return random.below(vertex);
    }
  };
  std::vector<Integer> parents(count);
  for (int vertex = 1; vertex < count; ++vertex) parents[vertex] = parent_of(vertex);
  return parents;
}

struct Edge {
  Integer from;
  Integer to;
};

/// A spanning tree, and then other edges that lead from earlier to later vertices, none of them
/// twice. There are fewer than `count` only if the graph is complete.
inline std::vector<Edge> draw_acyclic_edges(int vertices, std::size_t count, Random& random) {
  const std::vector<Integer> parents = draw_tree(vertices, random);
  std::vector<Edge> edges;
  for (int vertex = 1; vertex < vertices; ++vertex) edges.push_back({parents[vertex], vertex});
  if (Integer{vertices} * vertices / 4 <= static_cast<Integer>(count)) {
    std::vector<Edge> others;
    for (int to = 1; to < vertices; ++to) {
      for (int from = 0; from < to; ++from) {
        if (from != parents[to]) others.push_back({from, to});
      }
    }
    random.shuffle(others);
    for (const Edge& edge : others) edges.push_back(edge);
  } else {
    // Short edges keep a graph deep, where edges between any two vertices make it shallow.
    const int reach = random.percent(50) ? vertices : static_cast<int>(4 * count / vertices) + 4;
    std::unordered_set<std::uint64_t> used;
    while (edges.size() < count) {
      const int to = random.between(1, vertices - 1);
      const int from = to - 1 - random.below(std::min(to, reach));
      if (from != parents[to] && used.insert(Integer{from} * vertices + to).second)
        edges.push_back({from, to});
    }
  }
  edges.resize(std::min(edges.size(), count));
  return edges;
}

/// Such edges under other names and in another order, as far as the `laws` allow.
inline std::vector<Edge> draw_edges(int vertices, std::size_t count, int laws, Random& random) {
  std::vector<Edge> edges = draw_acyclic_edges(vertices, count, random);
  std::vector<Integer> names = draw_permutation(vertices, random);
  // Many problems start from the first vertex, so it mostly stays the root.
  if (random.percent(80)) std::swap(names[0], *std::min_element(names.begin(), names.end()));
  for (auto& [from, to] : edges) {
    from = names[from];
    to = names[to];
    if ((laws & kSmallerEndFirst) != 0 ? from > to
                                       : (laws & kAnyDirection) != 0 && random.percent(50))
      std::swap(from, to);
  }
  if (random.percent(60)) random.shuffle(edges);
  return edges;
}

}  // namespace gridjudge::drawing
