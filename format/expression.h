#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace refute::format {

// Every value of an input: an integer, a real times 10^decimals, or an index into an alphabet.
using Value = std::int64_t;

// An index into Format::fields and Input::columns.
using FieldId = std::size_t;

// A stretch of a format's source, counted from 1.
struct Location {
  int line = 0;
  int column = 0;
  int length = 1;
};

struct Expr {
  enum class Op {
    constant,
    field,
    // Two operands. Comparisons and logic give 0 or 1; -x is 0 - x.
    add,
    subtract,
    multiply,
    divide,
    modulo,
    power,
    min,
    max,
    gcd,
    less,
    less_equal,
    equal,
    not_equal,
    both,
    either,
    // One operand.
    abs,
    negation,
  };

  Op op = Op::constant;
  Value constant = 0;
  FieldId field = 0;
  std::vector<Expr> operands;
  Location where;
};

inline Expr number(Value value) { return {.constant = value}; }
inline Expr value_of(FieldId field) { return {.op = Expr::Op::field, .field = field}; }
inline Expr combine(Expr::Op op, Expr left, Expr right) {
  Expr result{.op = op};
  result.operands.push_back(std::move(left));
  result.operands.push_back(std::move(right));
  return result;
}

// `current` holds the latest value of each field. Empty on overflow or division by zero.
std::optional<Value> evaluate(const Expr& expr, std::span<const Value> current);

bool mentions(const Expr& expr, FieldId field);

// Each once, in reading order.
std::vector<FieldId> mentioned_fields(const Expr& expr);

// Whether they are written alike, wherever they stand.
bool same_expression(const Expr& left, const Expr& right);

}  // namespace refute::format
