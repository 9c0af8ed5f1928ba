#include "inference/examples/rules/rules.h"

#include <algorithm>
#include <array>

namespace refute::inference {
namespace {

std::string symbols_of(const Column& column) {
  std::array<bool, 128> seen{};
  if (column.type == Column::Type::words) {
    for (const ExampleToken* token : column.tokens) {
      for (const char c : token->text) seen.at(c) = true;
    }
  } else {
    for (const Value code : column.values) seen.at(code) = true;
  }
  std::string symbols;
  for (std::size_t code = 0; code < seen.size(); ++code) {
    if (seen[code]) symbols += static_cast<char>(code);
  }
  return symbols;
}

ColumnRange seen_range(const Column& column) {
  if (column.values.empty()) return {};
  const auto [low, high] = std::ranges::minmax(column.values);
  ColumnRange range{low, high, low, high};
  if (column.has_characters() || column.type == Column::Type::words)
    range.alphabet = symbols_of(column);
  return range;
}

}  // namespace

double ColumnRange::choices() const {
  if (!alphabet.empty()) return static_cast<double>(alphabet.size());
  return static_cast<double>(seen_high) - static_cast<double>(seen_low) + 1;
}

void LearnedRules::add(LearnedRule::Kind kind, ScopeId scope, std::string pattern,
                       std::vector<ColumnId> columns) {
  constraints.push_back({kind, scope, std::move(pattern), std::move(columns)});
}

bool LearnedRules::has(LearnedRule::Kind kind, ColumnId column) const {
  return std::ranges::any_of(constraints, [&](const LearnedRule& rule) {
    return rule.kind == kind && rule.columns == std::vector{column};
  });
}

bool LearnedRules::is_endpoint(ColumnId column) const {
  return std::ranges::any_of(constraints, [&](const LearnedRule& rule) {
    const bool has_edges =
        rule.kind == LearnedRule::Kind::tree || rule.kind == LearnedRule::Kind::graph;
    return has_edges && std::ranges::count(rule.columns, column) > 0;
  });
}

LearnedRules learn_rules(const Table& table, InferredFor purpose) {
  LearnedRules rules{purpose};
  for (const Column& column : table.columns) rules.ranges.push_back(seen_range(column));
  find_limits(table, rules);
  find_graphs(table, rules);
  find_list_rules(table, rules);
  find_scalar_rules(table, rules);
  settle_bounds(table, rules);
  if (rules.stands_alone()) find_gaps(table, rules);
  return rules;
}

bool is_count(const Table& table, const LearnedRules& rules, ColumnId column) {
  if (table.columns[column].role == Column::Role::position) return false;
  if (table.sizes_something(column)) return true;
  for (ColumnId id = column + 1; id < table.columns.size(); ++id) {
    const bool is_list =
        table.columns[id].length || table.columns[id].scope != table.columns[column].scope;
    if (is_list && rules.ranges[id].has_ceiling(column)) {
      return true;
    }
  }
  return false;
}

std::string value_pattern(const Column& column, Value value) {
  if (!column.has_characters()) return std::to_string(value);
  const auto symbol = static_cast<char>(value);
  return as_literal(std::string(symbol == '{' || symbol == '}' ? 2 : 1, symbol));
}

std::string as_literal(std::string_view text) {
  std::string result = "\"";
  for (const char c : text) {
    if (c == '"' || c == '\\') result += '\\';
    result += c;
  }
  return result + '"';
}

}  // namespace refute::inference
