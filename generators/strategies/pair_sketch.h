#pragma once

#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "generators/shapes/graphs.h"

namespace refute::generators {

// Drafts two neighbouring fields as the edges of a graph, one field at a time.
class PairSketch {
 public:
  // Keeps the heads for the next field.
  void draft_tails(FieldId field, const GraphShape& shape, Range vertices, std::size_t count,
                   Dice& dice, std::vector<Value>& tails) {
    head_field_ = field + 1;
    heads_.clear();
    for (const Edge edge : sketch_graph(shape, last_vertex_of(vertices), count, dice)) {
      tails.push_back(vertices.low + edge.from);
      heads_.push_back(vertices.low + edge.to);
    }
  }

  // False unless the field before this one has just been drafted here.
  bool take_heads(FieldId field, std::vector<Value>& heads) {
    if (std::exchange(head_field_, std::nullopt) != field) return false;
    heads.swap(heads_);
    return true;
  }

 private:
  std::optional<FieldId> head_field_;
  std::vector<Value> heads_;
};

}  // namespace refute::generators
