#include <algorithm>

#include "shrinker/edit/editor.h"

namespace refute::shrinker {
namespace {

// Whether `limit`, in that round of `block`, is a value that could be set to `total`.
bool gives_way(Editor& editor, const Editor& edit, const format::Expr& limit, BlockId block,
               std::size_t round, Value total) {
  const IndexedInput& indexed = editor.indexed();
  if (limit.op != format::Expr::Op::field) return false;
  const format::Field& field = indexed.format().fields[limit.field];
  if (edit.was_set(limit.field) || indexed.axes().sizes_something[limit.field] ||
      field.role != format::Role::printed) {
    return false;
  }
  const Cell stated{limit.field, indexed.enclosing(block, round, field.block)};
  if (total < indexed.low(stated) || total > indexed.high(stated)) return false;
  editor.set(stated, total);
  return true;
}

void restore_round(Editor& editor, const Editor& edit,
                   const generators::OwnedEnforcement& constraint, std::size_t round) {
  const IndexedInput& indexed = editor.indexed();
  generators::EditedRows rows;
  for (const FieldId field : constraint.fields) {
    const Span span = indexed.values(field, constraint.owner, round);
    rows.columns.push_back(editor.column(field).subspan(span.begin, span.size()));
    rows.bounds.push_back(indexed.bounds(field).subspan(span.begin, span.size()));
  }
  rows.shortfall = [&](const format::TotalLimits& limits, Value total) -> Value {
    const std::vector<Value> current = indexed.context(constraint.owner, round);
    const auto bound = [&](const std::optional<format::Expr>& limit) {
      return limit ? format::evaluate(*limit, current).value_or(total) : total;
    };
    const Value wanted = std::min(std::max(total, bound(limits.low)), bound(limits.high));
    const std::optional<format::Expr>& broken = wanted > total ? limits.low : limits.high;
    if (wanted == total || !broken) return 0;
    return gives_way(editor, edit, *broken, constraint.owner, round, total) ? 0
                                                                            : minus(wanted, total);
  };
  constraint.restore(rows);
}

}  // namespace

void Editor::restore_constraints(const Editor& edit) {
  for (const generators::OwnedEnforcement& constraint : indexed_.facts().restorable) {
    for (std::size_t round = 0; round < indexed_.rounds(constraint.owner).end; ++round)
      restore_round(*this, edit, constraint, round);
  }
}

}  // namespace refute::shrinker
