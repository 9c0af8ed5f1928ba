#include "inference/examples/table/table.h"

#include <algorithm>
#include <numeric>

namespace refute::inference {
namespace {

// For each round of `inner`, the round of `outer` that it is in.
std::vector<std::size_t> rounds_within(const Table& table, ScopeId inner, ScopeId outer) {
  std::vector<std::size_t> rounds(table.scopes[inner].rounds());
  std::iota(rounds.begin(), rounds.end(), 0);
  for (; inner != outer; inner = table.scopes[inner].parent) {
    for (std::size_t& round : rounds) round = table.scopes[inner].outer[round];
  }
  return rounds;
}

}  // namespace

bool all_equal(std::span<const Value> values) {
  return std::ranges::adjacent_find(values, std::not_equal_to{}) == values.end();
}

Table Table::emptied() const {
  Table result{layout};
  for (const Scope& scope : scopes) {
    result.scopes.push_back({scope.parent, scope.step, scope.count, scope.position, scope.lead});
  }
  for (const Column& column : columns) {
    result.columns.push_back({column.role, column.scope, column.step, column.length, column.type,
                              column.decimals, column.measures});
  }
  return result;
}

bool Table::encloses(ScopeId outer, ScopeId inner) const {
  while (inner != outer && inner != 0) inner = scopes[inner].parent;
  return inner == outer;
}

bool Table::has_own_length(ColumnId column) const {
  const std::optional<Length>& length = columns[column].length;
  return length && length->form == Form::same && columns[length->x].measures == column;
}

std::vector<ColumnId> Table::known_before(ColumnId column) const {
  std::vector<ColumnId> known;
  for (ColumnId id = 0; id < columns.size(); ++id) {
    const Column& other = columns[id];
    const bool is_number = other.measures || other.role == Column::Role::position ||
                           (other.is_scalar() && other.is_integer());
    const bool usable = is_number && other.measures.value_or(id) < column;
    if (usable && encloses(other.scope, columns[column].scope)) known.push_back(id);
  }
  return known;
}

std::vector<Value> Table::seen_from(ScopeId scope, ColumnId scalar) const {
  std::vector<Value> values;
  values.reserve(scopes[scope].rounds());
  for (const std::size_t round : rounds_within(*this, scope, columns[scalar].scope)) {
    values.push_back(columns[scalar].values[round]);
  }
  return values;
}

std::vector<std::span<const Value>> Table::groups(ColumnId column, ScopeId scope) const {
  const Column& whole = columns[column];
  const std::vector<std::size_t> owner = rounds_within(*this, whole.scope, scope);
  std::vector<std::span<const Value>> result;
  std::size_t round = 0;
  for (std::size_t group = 0; group < scopes[scope].rounds(); ++group) {
    const std::size_t start = whole.starts[round];
    while (round < owner.size() && owner[round] == group) ++round;
    result.push_back(std::span(whole.values).subspan(start, whole.starts[round] - start));
  }
  return result;
}

bool Table::sizes_something(ColumnId scalar) const {
  const auto names_it = [&](const std::optional<Length>& length) {
    return length && std::ranges::count(length->names(), scalar) > 0;
  };
  return std::ranges::any_of(scopes, names_it, &Scope::count) ||
         std::ranges::any_of(columns, names_it, &Column::length);
}

std::vector<ColumnId> Table::on_line(StepId step, ScopeId scope) const {
  std::vector<ColumnId> line;
  for (ColumnId id = 0; id < columns.size(); ++id) {
    const Column& column = columns[id];
    if (column.role == Column::Role::printed && column.step == step && column.scope == scope) {
      line.push_back(id);
    }
  }
  return line;
}

}  // namespace refute::inference
