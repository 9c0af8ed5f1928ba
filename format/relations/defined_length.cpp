#include "format/relations/defined_length.h"

#include <algorithm>

#include "format/relations/aggregator.h"
#include "format/relations/layout.h"

namespace refute::format {

const Relation* definition_of(const Format& format, FieldId length) {
  const auto found = std::ranges::find(format.relations, length, &Relation::defines);
  return found == format.relations.end() ? nullptr : &*found;
}

std::optional<Value> defined_length(const Relation& definition, const Input& so_far,
                                    std::span<const Value> current) {
  std::vector<Value> values;
  for (const Operand& operand : definition.operands) {
    if (operand.kind == Operand::Kind::single) {
      values.push_back(current[operand.field]);
      continue;
    }
    const std::span<const Value> column = so_far.columns[operand.field];
    const auto count =
        static_cast<std::size_t>(evaluate(operand.count.value_or(Expr{}), current).value_or(0));
    const std::span<const Value> latest = column.last(std::min(count, column.size()));
    if (operand.is_aggregate()) {
      if (latest.empty() && operand.needs_a_value()) return std::nullopt;
      values.push_back(
          Aggregator(operand).of(latest, evaluate(operand.symbol, values).value_or(0)));
      continue;
    }
    const std::optional<std::size_t> offset = layout_of(operand, current).offset(operand, values);
    if (!offset || *offset >= latest.size()) return std::nullopt;
    values.push_back(latest[*offset]);
  }
  return evaluate(definition.test.operands[0], values);
}

}  // namespace refute::format
