#include <algorithm>
#include <functional>
#include <map>

#include "inference/examples/table/table.h"

namespace refute::inference {
namespace {

constexpr std::size_t kMaxNumberedKinds = 5;
constexpr std::size_t kMaxNamedKinds = 12;
// What one kind always does counts as its rule once the others' share of exceptions would have
// given it this many.
constexpr double kExpectedExceptions = 6;

// The rounds in which each lead begins the line.
using RoundsByLead = std::map<std::string_view, std::vector<std::size_t>>;

std::optional<RoundsByLead> group_by_lead(const Column& lead) {
  const std::size_t limit = lead.is_integer() ? kMaxNumberedKinds : kMaxNamedKinds;
  RoundsByLead kinds;
  for (std::size_t round = 0; round < lead.tokens.size(); ++round) {
    kinds[lead.tokens[round]->text].push_back(round);
    if (kinds.size() > limit) return std::nullopt;
  }
  if (kinds.size() < 2) return std::nullopt;
  return kinds;
}

bool is_rule_of_one_kind(const RoundsByLead& kinds, const std::vector<std::size_t>& own,
                         const std::function<bool(std::size_t)>& holds) {
  if (!std::ranges::all_of(own, holds)) return false;
  return std::ranges::any_of(kinds, [&](const auto& kind) {
    const auto others = static_cast<double>(kind.second.size());
    const double exceptions =
        others - static_cast<double>(std::ranges::count_if(kind.second, holds));
    return exceptions >= 2 &&
           exceptions / others * static_cast<double>(own.size()) >= kExpectedExceptions;
  });
}

bool differs_by_kind(const Table& table, const RoundsByLead& kinds, ColumnId id, ColumnId lead) {
  const std::vector<Value>& values = table.columns[id].values;
  for (const auto& [text, own] : kinds) {
    const auto [low, high] =
        std::ranges::minmax(own, {}, [&](std::size_t round) { return values[round]; });
    if (is_rule_of_one_kind(kinds, own, [&, low = values[low], high = values[high]](std::size_t i) {
          return values[i] >= low && values[i] <= high;
        })) {
      return true;
    }
  }
  for (const ColumnId other : table.known_before(id)) {
    if (other == lead) continue;
    const std::vector<Value> bound = table.seen_from(table.columns[id].scope, other);
    for (const auto& [text, own] : kinds) {
      if (is_rule_of_one_kind(kinds, own, [&](std::size_t i) { return values[i] <= bound[i]; }) ||
          is_rule_of_one_kind(kinds, own, [&](std::size_t i) { return values[i] >= bound[i]; }) ||
          is_rule_of_one_kind(kinds, own, [&](std::size_t i) { return values[i] != bound[i]; })) {
        return true;
      }
    }
  }
  return false;
}

bool lead_tells_kinds(const Table& table, const std::vector<ColumnId>& line,
                      const RoundsByLead& kinds) {
  const Column& lead = table.columns[line[0]];
  // A few words that recur are commands, which must not shrink letter by letter.
  if (lead.has_whole_tokens()) return lead.type == Column::Type::listed && line.size() > 1;
  if (lead.type == Column::Type::text && lead.length) {
    return lead.tokens.size() >= 2 * kinds.size() &&
           table.columns[lead.length->x].role == Column::Role::length;
  }
  if (line.size() < 2) return false;
  const Column& next = table.columns[line[1]];
  // The first end of an edge in a small graph also has few values, but so has the second.
  if (lead.is_integer() && next.is_integer()) {
    const Value first_end = std::ranges::max(lead.values);
    const Value second_end = std::ranges::max(next.values);
    if (second_end <= first_end || second_end - 1 == first_end) return false;
  }
  return std::any_of(line.begin() + 1, line.end(), [&](ColumnId id) {
    const Column& column = table.columns[id];
    if (column.type == Column::Type::text) return lead.type == Column::Type::text && column.length;
    return !column.has_whole_tokens() && differs_by_kind(table, kinds, id, line[0]);
  });
}

}  // namespace

std::optional<LineLayout> split_kinds(const Table& table) {
  std::optional<LineLayout> result;
  for (ColumnId id = 0; id < table.columns.size(); ++id) {
    const Column& lead = table.columns[id];
    const Shape& shape = table.layout[lead.step].shape;
    if (lead.role != Column::Role::printed || shape.type != Shape::Type::fixed) continue;
    const std::vector<ColumnId> line = table.on_line(lead.step, lead.scope);
    const bool has_blanks = lead.tokens.size() != table.scopes[lead.scope].rounds();
    if (line.front() != id || lead.scope == 0 || has_blanks || lead.type == Column::Type::real ||
        std::ranges::any_of(line, [&](ColumnId each) { return table.sizes_something(each); })) {
      continue;
    }
    const std::optional<RoundsByLead> kinds = group_by_lead(lead);
    if (!kinds || !lead_tells_kinds(table, line, *kinds)) continue;
    if (!result) result = table.layout;
    Shape& split = (*result)[lead.step].shape = {Shape::Type::kinds};
    for (const auto& [text, rounds] : *kinds)
      split.kinds.push_back({std::string(text), line.size()});
  }
  return result;
}

}  // namespace refute::inference
