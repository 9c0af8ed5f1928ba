#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "format/format.h"

// An axis is a count together with everything that it sizes and every field that points into it.
// Axes follow from the format alone.
namespace refute::format {

// Indices into Axes::lists and Axes::axes.
using ListId = std::size_t;
using AxisId = std::size_t;

// Something that has a length: the rounds of a repeat, or one dimension of an array. There is one
// such list in each round of `owner`.
struct List {
  BlockId owner = 0;
  Extent extent;
  std::optional<BlockId> body;  // of a repeat
  FieldId field = 0;            // of an array
  std::size_t dimension = 0;
  std::optional<AxisId> axis;  // the first count in its length
};

// A field whose values can name positions of an axis, such as `u in 1..n` or `p in 0..i - 1`.
struct Reference {
  FieldId field = 0;
  Value origin = 1;              // the value that names the first position
  std::optional<ListId> holder;  // the innermost list that has one such value in each element
  bool own = false;              // the holder lies on the same axis: a parent array, a permutation
  bool parent = false;           // bounded by its own position, or of a ParentArray
  bool distinct = false;
  bool endpoint = false;  // of a tree or graph
};

struct Axis {
  FieldId count = 0;
  std::vector<ListId> lists;  // empty where the count only bounds labels, as a graph's n may
  std::vector<Reference> references;
  std::vector<Graph> graphs;  // the trees and graphs on its positions
};

struct Axes {
  std::vector<List> lists;
  std::vector<Axis> axes;
  std::vector<std::vector<ListId>> lists_of_field;  // one for each dimension
  std::vector<std::optional<ListId>> list_of_block;
  std::vector<bool> sizes_something;  // by field
};

Axes find_axes(const Format& format);

}  // namespace refute::format
