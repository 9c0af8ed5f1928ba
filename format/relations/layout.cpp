#include "format/relations/layout.h"

#include <algorithm>
#include <limits>

#include "format/arithmetic.h"

namespace refute::format {
namespace {

Wide rounded_down(Wide dividend, Wide divisor) {
  const Wide quotient = dividend / divisor;
  return quotient * divisor > dividend ? quotient - 1 : quotient;
}

// Where a subscript follows the letter evenly, that decides. Otherwise, as in a[i % n + 1], the
// letter runs through the positions of the first subscript that mentions it.
Range letter_range(const Relation& relation, std::size_t letter, std::span<const Layout> layouts,
                   std::span<Value> operands) {
  Wide low = -kHuge;
  Wide high = kHuge;
  std::optional<Positions> uneven;
  for (std::size_t index = 0; index < relation.operands.size(); ++index) {
    const std::vector<Subscript>& subscripts = relation.operands[index].subscripts;
    for (std::size_t k = 0; k < subscripts.size(); ++k) {
      const Positions axis = layouts[index].axes[k];
      if (!uneven && mentions(subscripts[k].value, letter)) uneven = axis;
      if (subscripts[k].letter != letter) continue;
      const auto at = [&](Value value) {
        operands[letter] = value;
        return Wide{evaluate(subscripts[k].value, operands).value_or(0)};
      };
      const Wide base = at(0);
      const Wide step = at(1) - base;
      if (step == 0) continue;
      const Wide first = axis.first - base;
      const Wide last = first + axis.count - 1;
      low = std::max(low, step > 0 ? -rounded_down(-first, step) : -rounded_down(last, -step));
      high = std::min(high, step > 0 ? rounded_down(last, step) : rounded_down(-first, -step));
    }
  }
  if (high == kHuge && uneven) {
    low = uneven->first;
    high = low + uneven->count - 1;
  }
  if (low > high || !fits_value(low) || !fits_value(high)) return {1, 0};
  return {static_cast<Value>(low), static_cast<Value>(high)};
}

}  // namespace

Layout layout_of(const Operand& element, std::span<const Value> current) {
  Layout layout;
  for (std::size_t k = 0; k < element.subscripts.size(); ++k) {
    const std::optional<Value> first = evaluate(element.subscripts[k].first, current);
    const std::optional<Value> count = evaluate(element.subscripts[k].length, current);
    // No input holds more, and two such lengths can be multiplied.
    constexpr Value kLongest = std::numeric_limits<int>::max();
    if (first && count && *count > 0 && *count < kLongest && fits_value(Wide{*first} + *count - 1))
      layout.axes[k] = {*first, *count};
  }
  return layout;
}

Instances::Instances(const Relation& relation, std::span<const Layout> layouts,
                     std::span<Value> operands)
    : operands_(operands) {
  Wide size = 1;
  for (std::size_t index = 0; index < relation.operands.size(); ++index) {
    if (relation.operands[index].kind != Operand::Kind::letter) continue;
    const Range range = letter_range(relation, index, layouts, operands);
    letters_.push_back({index, range});
    operands[index] = range.low;
    size = saturating_product(size, Wide{range.high} - range.low + 1);
  }
  size_ = static_cast<std::size_t>(std::min<Wide>(size, std::numeric_limits<Value>::max()));
}

void Instances::advance() {
  for (auto letter = letters_.rbegin(); letter != letters_.rend(); ++letter) {
    Value& value = operands_[letter->operand];
    if (value < letter->range.high) {
      ++value;
      return;
    }
    value = letter->range.low;
  }
}

}  // namespace refute::format
