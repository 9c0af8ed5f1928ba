#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "format/checks/rows.h"
#include "format/relations/relate.h"
#include "format/spelling.h"
#include "format/syntax/constraint_line.h"
#include "format/syntax/ownership.h"
#include "support/errors.h"

namespace refute::format {
namespace {

Fault failed_requirement(const Expr& test, const Rows& rows, std::size_t row,
                         std::span<const Value> values) {
  std::string what;
  std::optional<Cell> latest;
  for (const FieldId id : mentioned_fields(test)) {
    const Field& field = rows.format.fields[id];
    what += fmt::format("{}{} is {}", what.empty() ? "" : " and ", field.name,
                        spell(field, values[id]));
    if (field.role != Role::position) latest = Cell{id, rows.taken[id] - 1};
  }
  Fault fault = rows.fault(row, what);
  fault.place = fault.place ? Cell{rows.constraint.fields.back(), fault.place->index} : latest;
  return fault;
}

// Takes the line if it picks no value: a[i] then stands for each value of a, and arrays pair up.
bool add_plain_requirement(syntax::ConstraintLine& line) {
  syntax::Tokens ahead = line.tokens;
  try {
    line.add_requirement(line.expressions(ahead).condition());
  } catch (const UsageError&) {
    return false;
  }
  while (&line.tokens.peek() != &ahead.peek()) line.tokens.take();
  return true;
}

// Each part of an `and` is tested wherever its own elements exist.
void add_parts(syntax::ConstraintLine& line, const Expr& test, const syntax::Picks& picks) {
  if (!syntax::has_picks(test)) {
    line.add_requirement({test});
  } else if (test.op == Expr::Op::both) {
    for (const Expr& part : test.operands) add_parts(line, part, picks);
  } else {
    syntax::add_relation(line.format, test, picks, line.block, line.constraint.where);
  }
}

void add_picking_requirement(syntax::ConstraintLine& line) {
  syntax::Picks picks(line.tokens, [&](const syntax::Token& name) {
    return syntax::is_declared_for_constraint(line.format, name, line.block);
  });
  syntax::Term test = line.expressions(line.tokens, &picks).condition();
  add_parts(line, line.terms.integer(std::move(test), "a condition"), picks);
}

// `symmetric d` is `require d[i][j] == d[j][i]`.
void add_symmetry(syntax::ConstraintLine& line) {
  line.name();
  const Field& grid = line.subject();
  const bool is_row_of_repeat = grid.dimensions.size() == 1 && grid.block != 0;
  if (grid.dimensions.size() != 2 && !is_row_of_repeat)
    line.fail(fmt::format("'{0}' is not a grid, such as {0}[n][n]", grid.name));
  const auto written = [](FieldId index) { return value_of(kFirstWritten + index); };
  const auto cell = [&](FieldId row, FieldId column) {
    return Operand{.kind = Operand::Kind::element,
                   .field = line.constraint.fields.front(),
                   .subscripts = {{written(row)}, {written(column)}},
                   .where = line.constraint.where};
  };
  const std::vector<Operand> operands = {{.kind = Operand::Kind::letter, .name = "i"},
                                         {.kind = Operand::Kind::letter, .name = "j"},
                                         cell(0, 1),
                                         cell(1, 0)};
  line.format.relations.push_back(relate(line.format,
                                         combine(Expr::Op::equal, written(2), written(3)), operands,
                                         line.block, line.constraint.where));
}

}  // namespace

void syntax::ConstraintLine::add_requirement(Term test) {
  Expr condition = terms.integer(std::move(test), "a condition");
  const std::vector<FieldId> mentioned = mentioned_fields(condition);
  if (mentioned.empty()) {
    if (condition.constant == 0) fail("this is never true");
    return;
  }
  const auto is_known_here = [&](FieldId id) { return is_single(format, id, block); };
  // Otherwise the last of them to be read decides when the test can be made.
  const BlockId owner =
      std::ranges::all_of(mentioned, is_known_here) ? block : format.fields[mentioned.back()].block;
  constraint.fields = varying_fields(format, condition, owner);
  add(Require{constraint, std::move(condition)}, owner);
}

void Require::parse(syntax::ConstraintLine& line) {
  if (line.all_tokens.front().is("symmetric")) return add_symmetry(line);
  if (!add_plain_requirement(line)) add_picking_requirement(line);
}

std::optional<Fault> Require::check(const Rows& rows) const {
  RowScope scope(rows);
  for (std::size_t i = 0; i < (fields.empty() ? 1 : rows.size); ++i) {
    if (scope.evaluate(test, i).value_or(0) == 0)
      return failed_requirement(test, rows, i, scope.at(i));
  }
  return std::nullopt;
}

}  // namespace refute::format
