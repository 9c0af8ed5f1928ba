// Rules on the values of an array or of a column of lines: distinct, sorted, exactly and sum.

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>

#include "inference/examples/rules/rules.h"

namespace refute::inference {
namespace {

using Groups = std::vector<std::span<const Value>>;

// One start, or two ends of a path. A constant five walls is the generator's habit.
constexpr Value kMaxExactCount = 2;
constexpr std::size_t kMaxMarkerAlphabet = 8;
// A larger number that is always there is a corner case that the generator plants.
constexpr Value kMaxMarker = 9;
// In a smaller grid, any symbol may stand alone by chance.
constexpr std::size_t kMinCellsForMarker = 6;
// Each is counted in every group.
constexpr std::size_t kMaxCandidateSymbols = 64;

template <typename T>
bool all_different(std::vector<T> items) {
  std::ranges::sort(items);
  return std::ranges::adjacent_find(items) == items.end();
}

bool none_has_repeats(const Groups& groups) {
  return std::ranges::all_of(groups, [](std::span<const Value> group) {
    return all_different(std::vector(group.begin(), group.end()));
  });
}

struct ListRuleFinder {
  const Table& table;
  LearnedRules& rules;

  // The scopes in whose rounds the column is a list, widest first: a grid, then one row.
  std::vector<ScopeId> list_scopes(ColumnId id) const {
    const Column& column = table.columns[id];
    ScopeId repeat = column.scope;
    if (!table.scopes[repeat].lead.empty()) repeat = table.scopes[repeat].parent;
    std::vector<ScopeId> scopes;
    if (is_list(table.layout, table.scopes[repeat].step))
      scopes.push_back(table.scopes[repeat].parent);
    if (column.length) scopes.push_back(column.scope);
    return scopes;
  }

  // Whether it is worth saying that no two of a group are alike, given so many ways to differ.
  bool shows_distinctness(const Groups& groups, double ways, bool is_reference) const {
    double collisions = 0;
    for (const auto group : groups) {
      collisions += static_cast<double>(group.size() * group.size() - group.size()) / 2 / ways;
    }
    return collisions >
           rules.by_purpose(0.0, is_reference ? 2.0 : kNever, is_reference ? 1.4 : 2.5);
  }

  void find_in_list(ColumnId id) {
    for (const ScopeId scope : list_scopes(id)) {
      const Groups groups = table.groups(id, scope);
      const Column& column = table.columns[id];
      if (column.has_whole_tokens()) {
        find_distinct_tokens(id, scope, groups);
        continue;
      }
      const bool has_strings = column.has_characters() && column.length && scope != column.scope;
      if (has_strings) {
        find_distinct_strings(id, scope);
      } else if (!rules.has(LearnedRule::Kind::distinct, id)) {
        find_distinct(id, scope, groups);
      }
      if (rules.is_endpoint(id)) continue;
      if (!has_strings && !rules.has(LearnedRule::Kind::sorted, id)) find_sorted(id, scope, groups);
      if ((has_strings || !rules.has(LearnedRule::Kind::distinct, id)) &&
          !rules.has(LearnedRule::Kind::exactly, id)) {
        find_exactly(id, scope, groups);
      }
      if (!column.length) find_distinct_pairs(id, scope, groups);
    }
  }

  void find_distinct(ColumnId id, ScopeId scope, const Groups& groups) {
    const ColumnRange& range = rules.ranges[id];
    // The children of a rooted tree differ, but a tree need not be generated so.
    if (rules.is_endpoint(id) && !rules.stands_alone()) return;
    if (range.is_decided()) return;
    const bool is_text = !range.alphabet.empty();
    if (!shows_distinctness(groups, range.choices() * (is_text ? 2 : 1), !range.ceilings.empty()))
      return;
    if (none_has_repeats(groups))
      rules.add(LearnedRule::Kind::distinct, scope, "distinct {0}", {id});
  }

  void find_distinct_tokens(ColumnId id, ScopeId scope, const Groups& groups) {
    if (rules.stands_alone() && table.columns[id].type != Column::Type::joined &&
        !rules.has(LearnedRule::Kind::distinct, id) && none_has_repeats(groups))
      rules.add(LearnedRule::Kind::distinct, scope, "distinct {0}", {id});
  }

  // Names and dictionary words. The rows of a board differ only by chance.
  void find_distinct_strings(ColumnId id, ScopeId scope) {
    const Column& column = table.columns[id];
    const std::vector<std::size_t>& outer = table.scopes[column.scope].outer;
    const bool is_board = table.columns[column.length->x].scope != column.scope;
    if (is_board || table.scopes[column.scope].parent != scope || !rules.stands_alone()) {
      return;
    }
    std::vector<std::pair<std::size_t, std::string>> strings;
    for (std::size_t round = 0; round < outer.size(); ++round) {
      const std::span<const Value> codes = column.in_round(round);
      strings.emplace_back(outer[round], std::string(codes.begin(), codes.end()));
    }
    if (all_different(std::move(strings)))
      rules.add(LearnedRule::Kind::distinct, scope, "distinct {0}", {id});
  }

  void find_distinct_pairs(ColumnId id, ScopeId scope, const Groups& groups) {
    const ColumnId next = id + 1;
    const std::vector<ColumnId> line =
        table.on_line(table.columns[id].step, table.columns[id].scope);
    if (line.size() < 2 || line[0] != id || !table.columns[next].is_scalar() ||
        table.columns[next].has_whole_tokens() || rules.has(LearnedRule::Kind::distinct, id) ||
        table.sizes_something(next) ||
        !shows_distinctness(groups, rules.ranges[id].choices() * rules.ranges[next].choices(),
                            false)) {
      return;
    }
    const Groups seconds = table.groups(next, scope);
    for (std::size_t i = 0; i < groups.size(); ++i) {
      std::vector<std::pair<Value, Value>> pairs;
      for (std::size_t j = 0; j < groups[i].size(); ++j)
        pairs.emplace_back(groups[i][j], seconds[i][j]);
      if (!all_different(std::move(pairs))) return;
    }
    rules.add(LearnedRule::Kind::distinct, scope, "distinct {0}, {1}", {id, next});
  }

  void find_sorted(ColumnId id, ScopeId scope, const Groups& groups) {
    const ColumnRange& range = rules.ranges[id];
    if (range.is_decided()) return;
    double rises = 0;
    double falls = 0;
    for (const auto group : groups) {
      for (std::size_t i = 1; i < group.size(); ++i) {
        rises += group[i] > group[i - 1] ? 1 : 0;
        falls += group[i] < group[i - 1] ? 1 : 0;
      }
    }
    // A sample is often in order only because that is easy to type.
    if (rises + falls < rules.by_purpose(3.0, kNever, 8.0) || (rises > 0 && falls > 0)) return;
    rules.add(LearnedRule::Kind::sorted, scope, falls > 0 ? "sorted {0} descending" : "sorted {0}",
              {id});
  }

  // One example cannot show that a count is constant, but a lone symbol in a grid is a marker.
  bool may_have_markers(ColumnId id, ScopeId scope, const Groups& groups) const {
    const Column& column = table.columns[id];
    if (groups.size() >= rules.by_purpose<std::size_t>(5, 12, 5)) return true;
    return column.has_characters() && column.length && scope != column.scope &&
           rules.ranges[id].choices() <= kMaxMarkerAlphabet &&
           column.values.size() >= kMinCellsForMarker * groups.size();
  }

  void find_exactly(ColumnId id, ScopeId scope, const Groups& groups) {
    const Column& column = table.columns[id];
    const bool lists_are_long = column.values.size() > groups.size() * kMaxExactCount;
    if (column.type == Column::Type::real || !lists_are_long ||
        !may_have_markers(id, scope, groups)) {
      return;
    }
    std::map<Value, Value> counts;
    for (const Value value : std::ranges::min(groups, {}, &std::span<const Value>::size))
      ++counts[value];
    const Value most = groups.size() > 2 ? kMaxExactCount : 1;
    std::erase_if(counts, [&](const auto& entry) {
      return entry.second > most ||
             (column.is_integer() && (entry.first < -1 || entry.first > kMaxMarker));
    });
    if (counts.size() > kMaxCandidateSymbols) return;
    for (const auto& [value, count] : counts) {
      const auto has_as_many = [value = value, count = count](std::span<const Value> group) {
        return std::ranges::count(group, value) == count;
      };
      if (!std::ranges::all_of(groups, has_as_many)) continue;
      rules.add(LearnedRule::Kind::exactly, scope,
                fmt::format("exactly {} {} in {{0}}", count, value_pattern(column, value)), {id});
    }
  }

  // A total that is printed too: the parts of n, the lengths of rows that hold m items in all, or
  // weights within a capacity.
  void find_sum(ColumnId id) {
    const std::vector<ScopeId> scopes = list_scopes(id);
    const ColumnRange& range = rules.ranges[id];
    if (scopes.empty() || !table.columns[id].is_integer() || range.low < 0 || range.high < 2)
      return;
    const ScopeId scope = scopes.back();
    if (table.scopes[scope].rounds() < rules.by_purpose<std::size_t>(1, SIZE_MAX, 2)) return;
    std::vector<__int128> sums;
    for (const auto group : table.groups(id, scope))
      sums.push_back(std::accumulate(group.begin(), group.end(), __int128{0}));
    std::optional<ColumnId> capacity;
    for (ColumnId total = 0; total < table.columns.size(); ++total) {
      const Column& column = table.columns[total];
      const bool is_number = column.measures || (column.is_scalar() && column.is_integer());
      if (!is_number || !table.encloses(column.scope, scope)) continue;
      const std::vector<Value> totals = table.seen_from(scope, total);
      if (std::ranges::equal(sums, totals))
        return rules.add(LearnedRule::Kind::sum, scope, "sum {0} == {1}", {id, total});
      if (std::ranges::equal(sums, totals, std::less_equal{}) &&
          (!capacity || rules.ranges[total].high < rules.ranges[*capacity].high)) {
        capacity = total;
      }
    }
    if (capacity && rules.stands_alone() && !rules.is_endpoint(id))
      rules.add(LearnedRule::Kind::sum, scope, "sum {0} <= {1}", {id, *capacity});
  }
};

}  // namespace

void find_list_rules(const Table& table, LearnedRules& rules) {
  ListRuleFinder finder{table, rules};
  for (ColumnId id = 0; id < table.columns.size(); ++id) {
    if (table.columns[id].role != Column::Role::printed) continue;
    if (!table.sizes_something(id)) finder.find_in_list(id);
    finder.find_sum(id);
  }
}

}  // namespace refute::inference
