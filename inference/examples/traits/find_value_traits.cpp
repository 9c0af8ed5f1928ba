#include <algorithm>
#include <map>

#include "inference/examples/traits/traits.h"

namespace refute::inference {
namespace {

// Rounds in which two lengths must agree before that counts as a rule.
constexpr std::size_t kRoundsForRelation = 8;

// A number of rounds that is not printed has no name for a rule to use.
void keep_stride_of_rounds(const Table& table, ColumnId id, std::vector<Trait>& traits) {
  const Value stride = common_stride(table, id);
  if (stride == 1) return;
  traits.emplace_back([id, stride, first = table.columns[id].values[0]](const Table& candidate) {
    return std::ranges::all_of(candidate.columns[id].values,
                               [&](Value value) { return (value - first) % stride == 0; });
  });
}

// Keeps `related(a, b)` in each round of the inner of the two scalars' scopes, if it always held.
template <typename Relation>
bool keep_if_always(const Table& table, ColumnId a, ColumnId b, Relation related,
                    std::vector<Trait>& traits) {
  const ScopeId scope = std::max(table.columns[a].scope, table.columns[b].scope);
  Trait trait = [=](const Table& candidate) {
    return std::ranges::equal(candidate.seen_from(scope, a), candidate.seen_from(scope, b),
                              related);
  };
  if (!trait(table)) return false;
  traits.push_back(std::move(trait));
  return true;
}

// A length that no formula gave may still be decided by a scalar, as 2^n is.
void find_decided_length(const Table& table, ColumnId length, ColumnId scalar,
                         std::vector<Trait>& traits) {
  if (!table.encloses(table.columns[scalar].scope, table.columns[length].scope)) return;
  const std::vector<Value>& lengths = table.columns[length].values;
  const std::vector<Value> scalars = table.seen_from(table.columns[length].scope, scalar);
  std::map<Value, Value> length_for;
  for (std::size_t i = 0; i < lengths.size(); ++i) length_for.emplace(scalars[i], lengths[i]);
  if (all_equal(lengths) || lengths.size() < length_for.size() + kRoundsForRelation) return;
  keep_if_always(
      table, scalar, length,
      [length_for](Value value, Value actual) {
        const auto expected = length_for.find(value);
        return expected != length_for.end() && expected->second == actual;
      },
      traits);
}

// A position in a string, or a pattern to look for in it, stays within its length.
void relate_length(const Table& table, ColumnId length, std::vector<Trait>& traits) {
  const Column& hidden = table.columns[length];
  for (ColumnId other = 0; other < table.columns.size(); ++other) {
    const Column& column = table.columns[other];
    const bool is_length = column.role == Column::Role::length;
    const bool nested =
        table.encloses(column.scope, hidden.scope) || table.encloses(hidden.scope, column.scope);
    if (other == length || !nested || !(is_length || (column.is_scalar() && column.is_integer())))
      continue;
    if (!is_length) find_decided_length(table, length, other, traits);
    const bool may_index = !table.sizes_something(other) && std::ranges::min(column.values) >= 0;
    if (hidden.measures && (column.measures || may_index)) {
      keep_if_always(table, other, length, std::less_equal{}, traits);
    }
  }
}

}  // namespace

void find_value_traits(const Table& table, std::vector<Trait>& traits) {
  for (ColumnId id = 0; id < table.columns.size(); ++id) {
    if (table.columns[id].role != Column::Role::length) continue;
    relate_length(table, id, traits);
    if (!table.columns[id].measures) keep_stride_of_rounds(table, id, traits);
  }
}

}  // namespace refute::inference
