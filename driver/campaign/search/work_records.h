#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <vector>

#include "driver/campaign/case.h"
#include "generators/upscaling/recipe.h"
#include "runner/run.h"

namespace refute::campaign {

// A small input and the way to grow it, with the work that a solution did on it at one size.
struct Specimen {
  SharedInput pattern;
  generators::Recipe recipe;
  std::size_t values = 0;  // at that size
  std::vector<runner::EdgeHits> edges;
};

using SharedSpecimen = std::shared_ptr<const Specimen>;

// For each edge of a solution, the specimen that took it most often. A loop that could be quadratic
// is thus climbed even while other code does most of the work.
class WorkRecords {
 public:
  bool empty() const { return records_.empty(); }

  // Says whether it broke a record. One that equals a record takes it over, to cross plateaus.
  bool offer(const SharedSpecimen& specimen);

  // A holder, mostly of an edge whose count depends much on the input. There must be one.
  SharedSpecimen pick(Dice& dice) const;

  // The holder of the most telling record that has been broken since it was last taken, or null.
  SharedSpecimen take_new();

 private:
  struct Record {
    std::uint32_t least = UINT32_MAX;
    std::uint32_t most = 0;
    SharedSpecimen holder;
    bool is_new = false;

    std::size_t spread() const { return most - least; }
  };

  std::map<std::uint32_t, Record> records_;
};

// Those edges of `larger` that do much of its work, and whose counts grew far faster than the input
// did from `smaller`: faster than n log n does.
std::vector<runner::EdgeHits> superlinear_edges(const Specimen& smaller, const Specimen& larger);

}  // namespace refute::campaign
