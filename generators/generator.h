#pragma once

#include <rapidcheck/Gen.h>
#include <rapidcheck/Random.h>

#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

#include "format/input.h"

namespace refute::generators {

// How large an input may be. Lower bounds of the format win over both.
struct Scale {
  // No count goes above this, and nested counts share it: the input has O(size) values, or up to
  // size^2 while size is small. Values that count nothing use their whole range at any size.
  std::size_t size = 10;
  // Empty, or for each field the magnitude that its values should not pass.
  std::vector<format::Value> ceilings;
  // Numbers that the programs under test mention. Now and then a value, or a count within `size`,
  // is set on or beside one.
  std::vector<format::Value> landmarks;
};

// Makes inputs that format::validate accepts; the caller applies any repair. Each result depends
// only on the arguments. Safe to share between threads. An empty result is a rejected attempt.
class Generator {
 public:
  // Throws UsageError, with a caret at the constraint, if the format cannot be met.
  explicit Generator(format::Format format);

  std::optional<format::Input> fresh(rc::Random random, const Scale& scale) const;

  // Counts as large as the scale and the format allow. Successive `variant`s go through the shapes
  // that cost programs most: all-maximum, all-equal, sorted, path, star, dense, many tiny tests.
  std::optional<format::Input> worst_case(std::size_t variant, rc::Random random,
                                          const Scale& scale) const;

  // A near neighbour of `input`: change, swap, copy, splice from `donor`, grow or cut.
  std::optional<format::Input> mutate(const format::Input& input, const format::Input& donor,
                                      rc::Random random, const Scale& scale) const;

  // A fresh input or a neighbour of `best`, with no more values than it: for a stuck shrinker.
  std::optional<format::Input> no_larger_than(const format::Input& best, rc::Random random) const;

  // `fresh` as a rapidcheck generator, without shrinks. Call it as gen(random, size).
  rc::Gen<format::Input> gen() const;

 private:
  struct Plan;
  std::shared_ptr<const Plan> plan_;
};

}  // namespace refute::generators
