#pragma once

#include <rapidcheck/Gen.h>
#include <rapidcheck/Random.h>

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "format/input.h"
#include "generators/scale.h"

namespace refute::generators {

struct Clues;
struct Hack;
struct Recipe;

// Makes inputs that format::validate accepts; the caller applies any repair. Each result depends
// only on the arguments. Safe to share between threads. An empty result is a rejected attempt.
class Generator {
 public:
  // Throws UsageError, with a caret at the constraint, if the format cannot be met.
  explicit Generator(format::Format format);

  // A diagnostic for the user, if some constraint turns down most of what is drawn.
  const std::optional<std::string>& warning() const;

  // Ignores rapidcheck's size and has no shrinks. The input is built by each call of `value()`, and
  // so is never copied.
  rc::Gen<std::optional<format::Input>> fresh(Scale scale) const;

  // Counts as large as the scale and the format allow. Successive `variant`s go through the shapes
  // that cost programs most: all-maximum, all-equal, sorted, path, star, dense, many tiny tests.
  std::optional<format::Input> worst_case(std::size_t variant, rc::Random random,
                                          const Scale& scale) const;

  // The hostile inputs that fit the format and may harm a program with such a source.
  std::vector<Hack> hacks(const Clues& clues) const;

  // One of those. What it leaves open is as in a worst case.
  std::optional<format::Input> hostile(const Hack& hack, rc::Random random,
                                       const Scale& scale) const;

  // An input of that Scale::size in the likeness of a small one. Where the recipe would break a
  // constraint, the nearest legal values are taken.
  std::optional<format::Input> upscale(const format::Input& pattern, const Recipe& recipe,
                                       rc::Random random, std::size_t size) const;

  // A near neighbour of `input`: change, swap, copy, splice from `donor`, grow or cut.
  std::optional<format::Input> mutate(const format::Input& input, const format::Input& donor,
                                      rc::Random random, const Scale& scale) const;

  // A fresh input or a neighbour of `best`, with no more values than it: for a stuck shrinker.
  std::optional<format::Input> no_larger_than(const format::Input& best, rc::Random random) const;

 private:
  struct Prepared;
  std::shared_ptr<const Prepared> prepared_;
};

}  // namespace refute::generators
