#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "format/checks/rows.h"
#include "format/spelling.h"
#include "format/syntax/constraint_line.h"
#include "format/syntax/ownership.h"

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
  line.add_requirement(line.expressions(line.tokens).condition());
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
