#pragma once

#include <functional>
#include <vector>

#include "format/expression.h"

namespace refute::inference::probing {

// One accepted input proves a value legal, but a rejection may have another cause. So where a
// search would end, it asks for more effort.
enum class Effort { quick, thorough };

struct BoundSearch {
  format::Value known = 0;  // legal
  format::Value reach = 0;  // the farthest to try, above `known` or below it
  format::Value step = 1;
  std::vector<format::Value> likely;
  bool is_costly = false;  // so a bound that is not round is worth finding only roughly
  std::function<bool(format::Value, Effort)> is_legal;
};

struct Bound {
  format::Value value = 0;
  bool is_open = false;  // all within reach is legal, and nothing suggests that the bound is there
};

// The farthest legal value. Tries the likely ones, then round numbers, and only then bisects.
Bound find_bound(const BoundSearch& search);

}  // namespace refute::inference::probing
