#include "format/relations/aggregator.h"

#include <algorithm>
#include <limits>

#include "format/arithmetic.h"

namespace refute::format {

Aggregator::Aggregator(const Operand& operand)
    : kind_(operand.kind),
      tallies_(kind_ == Operand::Kind::distinct || operand.symbol.op != Expr::Op::constant) {}

Value Aggregator::of(std::span<const Value> values, Value symbol) {
  using Limits = std::numeric_limits<Value>;
  const std::span<const Value> added = values.subspan(steps_.size());
  if (tallies_) {
    for (const Value value : added) ++tally_[value];
    steps_.insert(steps_.end(), added.begin(), added.end());
    return kind_ == Operand::Kind::distinct ? std::ssize(tally_) : tally(symbol);
  }
  Value result = !steps_.empty()               ? steps_.back()
                 : kind_ == Operand::Kind::min ? Limits::max()
                 : kind_ == Operand::Kind::max ? Limits::min()
                                               : 0;
  for (const Value value : added) {
    result = joined(result, value, symbol);
    steps_.push_back(result);
  }
  return result;
}

void Aggregator::keep_first(std::size_t count) {
  for (std::size_t at = count; tallies_ && at < steps_.size(); ++at) {
    const auto entry = tally_.find(steps_[at]);
    if (--entry->second == 0) tally_.erase(entry);
  }
  steps_.resize(std::min(count, steps_.size()));
}

Value Aggregator::tally(Value value) const {
  const auto entry = tally_.find(value);
  return entry == tally_.end() ? 0 : entry->second;
}

Value Aggregator::joined(Value so_far, Value next, Value symbol) const {
  switch (kind_) {
    case Operand::Kind::min: return std::min(so_far, next);
    case Operand::Kind::max: return std::max(so_far, next);
    case Operand::Kind::sum: return nearest_value(Wide{so_far} + next);
    case Operand::Kind::gcd: return so_far == 1 ? 1 : nearest_value(common_divisor(next, so_far));
    default: return so_far + (next == symbol ? 1 : 0);
  }
}

}  // namespace refute::format
