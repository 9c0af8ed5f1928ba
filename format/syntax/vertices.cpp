#include "format/syntax/vertices.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "format/arithmetic.h"
#include "format/syntax/ownership.h"

namespace refute::format::syntax {
namespace {

// As `base + offset`, where a constant has no base.
std::pair<const Expr*, Wide> split_offset(const Expr& expr) {
  using enum Expr::Op;
  if (expr.op == constant) return {nullptr, expr.constant};
  if ((expr.op != add && expr.op != subtract) || expr.operands[1].op != constant) return {&expr, 0};
  const Wide offset = expr.operands[1].constant;
  return {&expr.operands.front(), expr.op == add ? offset : -offset};
}

// The min or max of two bounds, which is one of them where they differ only by a constant.
Expr outer_bound(Expr::Op op, const Expr& a, const Expr& b) {
  const auto [a_base, a_offset] = split_offset(a);
  const auto [b_base, b_offset] = split_offset(b);
  const bool comparable =
      a_base != nullptr && b_base != nullptr ? same_expression(*a_base, *b_base) : a_base == b_base;
  if (!comparable) return {.op = op, .operands = {a, b}};
  return (a_offset < b_offset) == (op == Expr::Op::min) ? a : b;
}

}  // namespace

void set_vertex_range(const Format& format, Constraint& graph, BlockId owner) {
  // In `u in 1..n, v in u + 1..n` the bound u + 1 says nothing about the vertices.
  const auto is_fixed = [&](const Expr& bound) {
    return std::ranges::all_of(mentioned_fields(bound),
                               [&](FieldId id) { return is_single(format, id, owner); });
  };
  const auto cover = [&](Expr::Op op, const Expr& a, const Expr& b) {
    if (is_fixed(a) && is_fixed(b)) return outer_bound(op, a, b);
    if (is_fixed(a) || is_fixed(b)) return is_fixed(a) ? a : b;
    refuse(format, graph.where,
           "the vertices are not known; give one end of an edge a range such as 1..n");
  };
  const Field& from = format.fields[graph.fields[0]];
  const Field& to = format.fields[graph.fields[1]];
  for (const Field* end : {&from, &to}) {
    if (end->decimals == 0 && end->alphabet.empty()) continue;
    refuse(format, graph.where, fmt::format("vertices are integers, and '{}' is not", end->name));
  }
  graph.low = cover(Expr::Op::min, from.low, to.low);
  graph.high = cover(Expr::Op::max, from.high, to.high);
}

}  // namespace refute::format::syntax
