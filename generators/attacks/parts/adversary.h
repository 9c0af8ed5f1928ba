#pragma once

#include <cstddef>
#include <vector>

#include "format/expression.h"

namespace refute::generators {

// One of the usual ways to write quicksort.
struct Quicksort {
  enum class Pivot {
    first,
    middle,
    median,         // of the first, the middle and the last, which stay where they are
    sorted_median,  // the same, once those three have been put in order
  };
  enum class Partition {
    crossing,  // `while (i <= j)`, around the pivot's value
    hoare,     // `do ... while`, splitting after j
    lomuto,    // the pivot is swapped to the end, and then into its place
    front,     // the same from the front
    hidden,    // the pivot is swapped next to the end, which a sorted median has put right
    copying,   // into new lists, in order
  };

  Pivot pivot;
  Partition partition;
  bool rounds_up = false;  // the middle of an even number of items
};

// An order of the numbers from 0 to count - 1 on which that quicksort only ever splits off a few.
// This is McIlroy's adversary, which fixes an item's value when a comparison first needs it. It
// takes near linear time, as a scan skips the items that have no value yet.
std::vector<format::Value> quicksort_killer(Quicksort sort, std::size_t count);

}  // namespace refute::generators
