#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "generators/building/progress.h"
#include "generators/shapes/profiles.h"

namespace refute::generators {

struct GraphShape;

// Its ends count from 0.
struct Edge {
  Value from = 0;
  Value to = 0;
};

// Counted from 0, and leaving room to count the vertices.
constexpr Value last_vertex_of(Range vertices) {
  return clamp_to({0, kGreatestValue - 1}, span_of(vertices));
}

// Says what an input should be like. Its wishes need not be legal: the builder moves each to the
// nearest value that is.
class Strategy {
 public:
  Strategy() = default;
  Strategy(const Strategy&) = delete;
  Strategy& operator=(const Strategy&) = delete;
  virtual ~Strategy() = default;

  // No value should make a later count pass this.
  virtual Value largest_count() const = 0;

  // Whether its wishes come from a legal input, and should be disturbed as little as can be.
  virtual bool replays() const { return false; }

  // Whether a figure should be the one that is quickest to build.
  virtual bool is_orderly() const { return false; }

  // The part of `range` that the field's values should keep to.
  virtual Range under_ceiling(FieldId field, Range range) const = 0;

  // A round starts. A kind of line, like the whole input, is round 0 of 1.
  virtual void enter(BlockId block, std::size_t round, std::size_t rounds) = 0;

  // Fills `values`, which is empty, for a run with steady bounds; or leaves it to be asked for
  // each.
  virtual void draft(FieldId field, Range range, Shape shape, std::vector<Value>& values) = 0;

  // A single value, or the cell-th of an array.
  virtual Value wish(FieldId field, Range range, Shape shape, std::size_t cell) = 0;

  // In place of a wish that led nowhere.
  virtual Value another(FieldId field, Range range) = 0;

  // A wish had to be moved to one end of `range`. Nothing, to leave it there.
  virtual std::optional<Value> instead_of_bound(FieldId field, Range range) = 0;

  // For a run of brackets, or of lines that use a bag. Nothing, to follow the wishes.
  virtual std::optional<FillStyle> fill_style(FieldId field) = 0;

  // For a graph or tree of that field which is not replayed.
  virtual GraphShape graph_shape(FieldId field) = 0;

  virtual std::vector<Edge> edges(const format::Graph& graph, Range vertices, Shape shape) = 0;
};

}  // namespace refute::generators
