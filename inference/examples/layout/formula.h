#pragma once

#include <optional>
#include <vector>

#include "inference/examples/example.h"

namespace refute::inference {

// The ways in which statements give a length. Both x and y are used by the last two only.
enum class Form { constant, same, less_one, plus_one, twice, product, difference };

// No input that fits in memory has a longer array, and the product of two such counts is a Value.
constexpr Value kMaxCount = 1'000'000'000;

// A length in terms of earlier values; Name is whatever identifies those.
template <typename Name>
struct LengthFormula {
  Form form = Form::constant;
  Name x{};
  Name y{};
  Value constant = 0;

  bool operator==(const LengthFormula&) const = default;

  std::vector<Name> names() const {
    if (form == Form::constant) return {};
    if (form == Form::product || form == Form::difference) return {x, y};
    return {x};
  }

  // `value_of` maps a Name to an optional<Value>. Empty unless the result is a possible length.
  template <typename Lookup>
  std::optional<Value> evaluate(const Lookup& value_of) const {
    if (form == Form::constant) return constant;
    const std::optional<Value> a = value_of(x);
    const std::optional<Value> b = form >= Form::product ? value_of(y) : 0;
    if (!a || !b || *a < 0 || *b < 0 || *a > kMaxCount || *b > kMaxCount) return std::nullopt;
    const Value result = apply(*a, *b);
    return result < 0 ? std::nullopt : std::optional(result);
  }

  // Where positions start: n - 1 items are nearly always those numbered 2 to n.
  Value first_position() const { return form == Form::less_one ? 2 : 1; }

 private:
  Value apply(Value a, Value b) const {
    switch (form) {
      case Form::less_one: return a - 1;
      case Form::plus_one: return a + 1;
      case Form::twice: return 2 * a;
      case Form::product: return a * b;
      case Form::difference: return a - b;
      default: return a;
    }
  }
};

}  // namespace refute::inference
