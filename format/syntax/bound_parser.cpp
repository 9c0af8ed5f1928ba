#include "format/syntax/bound_parser.h"

#include <algorithm>
#include <utility>

#include "format/relations/relate.h"
#include "format/syntax/ownership.h"
#include "support/errors.h"

namespace refute::format::syntax {
namespace {

// Whether an expression of an earlier field can still be evaluated in `block`.
bool holds_in(const Format& format, const Expr& expr, BlockId block) {
  return std::ranges::all_of(mentioned_fields(expr), [&](FieldId id) {
    return format.fields[id].role != Role::position &&
           encloses(format, format.fields[id].block, block);
  });
}

Range widest_range(const Declarations& declared, const Operand& operand, BlockId block) {
  constexpr auto kMost = static_cast<Value>(kMaxInputValues);
  if (operand.kind == Operand::Kind::letter) return {-kMost, kMost};
  const Field& field = declared.format.fields[operand.field];
  Range count{0, kMost};
  if (!field.dimensions.empty() && encloses(declared.format, field.block, block)) {
    Expr cells = number(1);
    for (const Extent& extent : field.dimensions)
      cells = combine(Expr::Op::multiply, cells, extent.length);
    count = range_of(cells, declared.ranges());
  }
  return aggregate_range(operand.kind, count, declared.ranges()[operand.field]);
}

}  // namespace

bool is_one_number(const Format& format, const Expr& bound) {
  return std::ranges::all_of(mentioned_fields(bound), [&](FieldId id) {
    return id < kFirstWritten && format.fields[id].dimensions.empty();
  });
}

BoundParser::BoundParser(Declarations& declared, const Tokens& ahead)
    : declared_(declared),
      picks_(ahead, [&](const Token& name) { return declared.find(name.text).has_value(); }) {}

Term BoundParser::parse(Tokens& tokens, const Field& field) {
  const Format& format = declared_.format;
  const Resolve resolve = [&](const Token& name, Use use) {
    if (use == Use::values && !declared_.find(name.text)) {
      if (name.text != field.name) return resolve_in_constraint(format, name, field.block);
      refuse(format, name.where,
             "a bound cannot name its own field; add a line such as 'require {0}[i - 1] <= {0}[i]'",
             name.text);
    }
    const FieldId id = declared_.resolve(name, Use::shape);
    return same_shape(format.fields[id], field) ? id : declared_.resolve(name, use);
  };
  // Where a[i] can stand for each value of an array of the same length, it does.
  Picks* picks = nullptr;
  try {
    Tokens ahead = tokens;
    ExpressionParser(format, ahead, resolve).arithmetic();
  } catch (const UsageError&) {
    picks = &picks_;
  }
  Term bound = ExpressionParser(format, tokens, resolve, picks).arithmetic();
  for (const Operand& operand : picks_.operands) {
    if (operand.kind != Operand::Kind::letter || !field.dimensions.empty()) continue;
    refuse(format, operand.where,
           "unknown name '{0}'; to number the rounds, write 'repeat {0} in 1..n:'", operand.name);
  }
  return bound;
}

Expr BoundParser::loosened(const Expr& bound, const Field& field, bool is_upper) const {
  using enum Operand::Kind;
  const Format& format = declared_.format;
  if (bound.op == Expr::Op::field) {
    const Operand named = bound.field < kFirstWritten
                              ? Operand{.field = bound.field}
                              : picks_.operands[bound.field - kFirstWritten];
    const auto has_position = [](const Extent& extent) { return extent.position.has_value(); };
    if (named.kind == element || named.kind == min || named.kind == max ||
        (named.kind == single &&
         std::ranges::none_of(format.fields[named.field].dimensions, has_position))) {
      const Field& array = format.fields[named.field];
      const Expr& own = is_upper ? array.high : array.low;
      if (named.kind == single || holds_in(format, own, field.block)) return own;
    }
  }
  std::vector<Range> ranges = declared_.ranges();
  ranges.resize(kFirstWritten);
  for (const Operand& operand : picks_.operands)
    ranges.push_back(widest_range(declared_, operand, field.block));
  const Range range = range_of(bound, ranges);
  return {.constant = is_upper ? range.high : range.low, .where = bound.where};
}

FieldId BoundParser::declare(Field field) {
  Format& format = declared_.format;
  Location where = joined(field.where, field.high.where);
  // As in max(a) <= x <= 9.
  if (has_picks(field.low) && field.low.where.column < where.column)
    where = joined(field.low.where, where);
  const Expr self = value_of(format.fields.size());
  std::vector<Expr> tests;
  for (const bool is_upper : {false, true}) {
    Expr& bound = is_upper ? field.high : field.low;
    if (is_one_number(format, bound)) continue;
    tests.push_back({.op = Expr::Op::less_equal,
                     .operands = {is_upper ? self : bound, is_upper ? bound : self},
                     .where = where});
    bound = loosened(bound, field, is_upper);
  }
  const BlockId block = field.block;
  const FieldId id = declared_.declare(std::move(field));
  for (const Expr& test : tests) {
    if (has_picks(test)) {
      declared_.picking_bounds.push_back({test, picks_, block});
    } else {
      format.blocks[block].constraints.emplace_back(
          Require{{varying_fields(format, test, block), where}, test});
    }
  }
  return id;
}

std::optional<FieldId> BoundParser::parse_length(Tokens& tokens, Field length) {
  Tokens ahead = tokens;
  const Term term = parse(ahead, length);
  if (!has_picks(term.expr)) return std::nullopt;
  while (&tokens.peek() != &ahead.peek()) tokens.take();
  const Expr defined = Terms(declared_.format).integer(term, "a length");
  if (tokens.peek().is(".."))
    refuse(declared_.format, defined.where, "a range of lengths cannot pick from many values");
  const auto end = [&](bool is_upper) {
    const Range range = range_of(loosened(defined, length, is_upper), declared_.ranges());
    return number(std::clamp<Value>(is_upper ? range.high : range.low, 0, kMaxInputValues));
  };
  length.low = end(false);
  length.high = end(true);
  length.where = defined.where;
  const BlockId block = length.block;
  const FieldId id = declared_.declare(std::move(length));
  Expr test = combine(Expr::Op::equal, defined, value_of(id));
  test.where = defined.where;
  declared_.picking_bounds.push_back({std::move(test), picks_, block, id});
  return id;
}

void add_picking_bounds(Declarations& declared) {
  for (const auto& [test, picks, block, defines] : declared.picking_bounds)
    add_relation(declared.format, test, picks, block, test.where, defines);
}

}  // namespace refute::format::syntax
