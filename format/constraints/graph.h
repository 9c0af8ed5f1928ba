#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "format/arithmetic.h"

// Questions about the edges from[i] to[i], for checking a Graph and for inferring one.
namespace refute::format {

using Vertex = std::uint32_t;

// The edges, with vertices numbered from 0. Where there are far more vertices than edges, those
// that no edge touches are left out, so that memory follows the size of the input.
struct NumberedEdges {
  std::size_t vertices = 0;
  std::vector<std::pair<Vertex, Vertex>> edges;
};

// Every end must be one of the `vertices` numbers from `first` on.
NumberedEdges number_vertices(std::span<const Value> from, std::span<const Value> to, Value first,
                              Wide vertices);
std::optional<std::size_t> repeated_edge(std::span<const Value> from, std::span<const Value> to,
                                         bool directed);
std::optional<std::size_t> edge_on_directed_cycle(const NumberedEdges& graph);

}  // namespace refute::format
