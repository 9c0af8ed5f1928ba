#pragma once

#include <algorithm>
#include <cstddef>
#include <limits>
#include <optional>
#include <vector>

#include "format/expression.h"

namespace refute::generators {

// A Scale::size at which only the format limits an input. Even then an input stays near this many
// values, unless lower bounds ask for more: formats often allow far more than any judge's test.
constexpr std::size_t kFullSize = std::size_t{1} << 22;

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

  // The greatest Value stands for none, which a long integer can tell from a ceiling.
  std::optional<format::Value> ceiling_of(format::FieldId field) const {
    if (field >= ceilings.size() || ceilings[field] == std::numeric_limits<format::Value>::max())
      return std::nullopt;
    return std::max<format::Value>(0, ceilings[field]);
  }
};

}  // namespace refute::generators
