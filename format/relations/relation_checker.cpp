#include "format/relations/relation_checker.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <string>

#include "format/arithmetic.h"
#include "format/spelling.h"

namespace refute::format {

RelationChecker::RelationChecker(const Format& format, const Input& input, const Relation& relation)
    : format_(format),
      input_(input),
      relation_(relation),
      begins_(relation.operands.size()),
      layouts_(begins_.size()),
      values_(begins_.size()) {
  aggregators_.reserve(begins_.size());
  for (const Operand& operand : relation.operands) aggregators_.emplace_back(operand);
}

void RelationChecker::enter(BlockId block, const Cursor& cursor) {
  for (std::size_t k = 0; k < begins_.size(); ++k) {
    const Operand& operand = relation_.operands[k];
    if (operand.scope != block) continue;
    begins_[k] = cursor.taken[operand.field];
    aggregators_[k].keep_first(0);
  }
}

std::optional<Fault> RelationChecker::check(const Cursor& cursor) {
  for (std::size_t k = 0; k < values_.size(); ++k) {
    const Operand& operand = relation_.operands[k];
    if (operand.kind == Operand::Kind::single) values_[k] = cursor.current[operand.field];
    if (operand.kind == Operand::Kind::element) layouts_[k] = layout_of(operand, cursor.current);
  }
  Instances instances(relation_, layouts_, values_);
  for (std::size_t left = instances.size(); left > 0; --left, instances.advance()) {
    if (gather(cursor) && evaluate_wide(relation_.test, values_).value_or(0) == 0)
      return explain(cursor);
  }
  return std::nullopt;
}

bool RelationChecker::gather(const Cursor& cursor) {
  using enum Operand::Kind;
  for (std::size_t k = 0; k < values_.size(); ++k) {
    const Operand& operand = relation_.operands[k];
    if (operand.kind == single || operand.kind == letter) continue;
    const std::span<const Value> all(input_.columns[operand.field].data() + begins_[k],
                                     cursor.taken[operand.field] - begins_[k]);
    if (operand.kind == element) {
      const std::optional<std::size_t> offset = layouts_[k].offset(operand, values_);
      if (!offset || *offset >= all.size()) return false;
      values_[k] = all[*offset];
    } else {
      const std::optional<Value> symbol = evaluate(operand.symbol, values_);
      if (!symbol || (all.empty() && operand.needs_a_value())) return false;
      values_[k] = aggregators_[k].of(all, *symbol);
    }
  }
  return true;
}

// The blame falls on the value that is read last.
Fault RelationChecker::explain(const Cursor& cursor) const {
  std::vector<std::string> facts;
  std::optional<Cell> latest;
  for (std::size_t k = 0; k < values_.size(); ++k) {
    const Operand& operand = relation_.operands[k];
    if (operand.kind == Operand::Kind::letter) continue;
    const Field& field = format_.fields[operand.field];
    std::string name(operand.is_aggregate() ? source_text(format_, operand.where) : field.name);
    for (const Subscript& subscript : operand.subscripts) {
      name += fmt::format("[{}]", evaluate(subscript.value, values_).value_or(0));
    }
    const std::string fact =
        fmt::format("{} is {}", name,
                    operand.is_a_count() ? std::to_string(values_[k]) : spell(field, values_[k]));
    if (std::ranges::count(facts, fact) == 0) facts.push_back(fact);
    const std::size_t taken = cursor.taken[operand.field];
    if (taken == 0 || (operand.is_aggregate() && taken == begins_[k])) continue;
    Cell cell{operand.field, taken - 1};
    if (operand.kind == Operand::Kind::element)
      cell.index = begins_[k] + layouts_[k].offset(operand, values_).value_or(0);
    const bool in_step =
        latest && latest->index != cell.index &&
        (latest->field == cell.field || (field.block != operand.scope && field.dimensions.empty() &&
                                         field.block == format_.fields[latest->field].block));
    if (!latest || (in_step ? cell.index > latest->index : cell.field > latest->field))
      latest = cell;
  }
  return {fmt::format("{}, which breaks '{}'", fmt::join(facts, " and "),
                      source_text(format_, relation_.where)),
          latest};
}

}  // namespace refute::format
