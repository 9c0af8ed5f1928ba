#include "format/relations/aggregator.h"

#include <algorithm>
#include <limits>

#include "format/arithmetic.h"

namespace refute::format {

Value Aggregator::of(std::span<const Value> values, Value symbol) {
  using Limits = std::numeric_limits<Value>;
  if (symbol != symbol_ && !values.empty() && so_far_.size() == values.size()) {
    if (sorted_.size() != values.size()) {
      sorted_.assign(values.begin(), values.end());
      std::ranges::sort(sorted_);
    }
    return std::ssize(std::ranges::equal_range(sorted_, symbol));
  }
  if (symbol != symbol_) so_far_.clear();
  symbol_ = symbol;
  Value result = !so_far_.empty()              ? so_far_.back()
                 : kind_ == Operand::Kind::min ? Limits::max()
                 : kind_ == Operand::Kind::max ? Limits::min()
                                               : 0;
  for (const Value value : values.subspan(so_far_.size())) {
    result = joined(result, value);
    so_far_.push_back(result);
  }
  return result;
}

void Aggregator::keep_first(std::size_t count) {
  if (count < so_far_.size()) so_far_.resize(count);
  if (count < sorted_.size()) sorted_.clear();
}

Value Aggregator::joined(Value so_far, Value next) const {
  switch (kind_) {
    case Operand::Kind::min: return std::min(so_far, next);
    case Operand::Kind::max: return std::max(so_far, next);
    case Operand::Kind::sum: return nearest_value(Wide{so_far} + next);
    case Operand::Kind::gcd: return so_far == 1 ? 1 : nearest_value(common_divisor(next, so_far));
    default: return so_far + (next == symbol_ ? 1 : 0);
  }
}

}  // namespace refute::format
