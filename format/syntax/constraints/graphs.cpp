#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "format/arithmetic.h"
#include "format/syntax/constraints/constraint_line.h"
#include "format/syntax/constraints/ownership.h"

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

// To the range that covers both ends of the edges.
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

// Whether its bounds make it a tree already.
bool is_parent_array(const Format& format, const Field& field) {
  const auto [base, offset] = split_offset(field.high);
  return offset < 0 && base != nullptr && base->op == Expr::Op::field &&
         format.fields[base->field].role == Role::position;
}

void add_edges(ConstraintLine& line, Constraint::Kind kind) {
  // Each test has a graph of its own, however far out this is written.
  const Field& end = line.subject();
  const std::optional<BlockId> owner =
      end.dimensions.empty() ? outside_repeat(line.format, end.block) : end.block;
  if (!owner) line.fail("the edges must be in a 'repeat', or in two arrays");
  set_vertex_range(line.format, line.constraint, *owner);
  line.add(kind, *owner);
}

}  // namespace

void parse_tree(ConstraintLine& line) {
  line.names();
  if (line.constraint.fields.size() == 1 && is_parent_array(line.format, line.subject())) return;
  if (line.constraint.fields.size() != 2) {
    line.fail(
        "name the two ends of an edge, as in 'tree a, b'; a parent array needs only 'p[i in 2..n] "
        "in 1..i - 1'");
  }
  add_edges(line, Constraint::Kind::tree);
}

void parse_graph(ConstraintLine& line) {
  line.names();
  if (line.constraint.fields.size() != 2)
    line.fail("name the two ends of an edge, as in 'graph u, v: simple connected'");
  const std::set<std::string> given =
      line.flags({"simple", "connected", "directed", "undirected", "acyclic"});
  line.constraint.simple = given.contains("simple");
  line.constraint.connected = given.contains("connected");
  line.constraint.directed = given.contains("directed");
  line.constraint.acyclic = given.contains("acyclic");
  add_edges(line, Constraint::Kind::graph);
}

}  // namespace refute::format::syntax
