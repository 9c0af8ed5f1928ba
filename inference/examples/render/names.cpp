#include <set>

#include "inference/examples/render/render.h"

namespace refute::inference {
namespace {

bool is_floor_of_next(const LearnedRules& rules, ColumnId id) {
  return id + 1 < rules.ranges.size() && rules.ranges[id + 1].has_floor(id);
}

// The letters that suit a column, best first.
std::string_view letters_for(const Table& table, const LearnedRules& rules, ColumnId id) {
  const Column& column = table.columns[id];
  if (column.role == Column::Role::position) return "ij";
  if (column.length && column.has_characters()) {
    return table.scopes[column.scope].count && table.columns[column.length->x].is_scalar() &&
                   table.columns[column.length->x].scope != column.scope
               ? "gs"
               : "st";
  }
  if (column.type == Column::Type::words) return "wst";
  if (column.length) return "abcd";
  if (column.type == Column::Type::text || column.type == Column::Type::listed) return "cde";
  if (id == 0 && is_repeat_of_tests(table.layout, 1)) return "t";
  if (is_count(table, rules, id)) return "nmqk";
  if (rules.is_endpoint(id)) return "uv";
  if (id > 0 && rules.is_endpoint(id - 1) && table.columns[id - 1].step == column.step) return "w";
  if (is_floor_of_next(rules, id) && !is_count(table, rules, id + 1)) return "l";
  if (id > 0 && is_floor_of_next(rules, id - 1)) return "r";
  const bool follows_count =
      id > 0 && table.columns[id - 1].step == column.step && is_count(table, rules, id - 1);
  return follows_count ? "kxyz" : "xyzw";
}

}  // namespace

std::vector<std::string> choose_names(const Table& table, const LearnedRules& rules) {
  std::vector<std::string> names(table.columns.size());
  std::set<std::string> taken;
  for (ColumnId id = 0; id < names.size(); ++id) {
    const Column::Role role = table.columns[id].role;
    if (role == Column::Role::length || role == Column::Role::selector) continue;
    const std::string_view letters = letters_for(table, rules, id);
    for (std::size_t attempt = 0; names[id].empty(); ++attempt) {
      std::string name(1, letters[attempt % letters.size()]);
      if (attempt >= letters.size()) name += std::to_string(attempt / letters.size() + 1);
      if (taken.insert(name).second) names[id] = name;
    }
  }
  for (ColumnId id = 0; id < names.size(); ++id) {
    if (const auto measured = table.columns[id].measures)
      names[id] = "len(" + names[*measured] + ")";
  }
  return names;
}

}  // namespace refute::inference
