// Rules between single values that bounds do not state, each a `require`.

#include <algorithm>

#include "inference/examples/rules/rules.h"

namespace refute::inference {
namespace {

// Fewer starts and lengths may all end within n by chance.
constexpr std::size_t kTellingSpans = 20;

constexpr std::string_view kAtMostCount = "require {0} <= {1}";
// Spelt apart from the order of an edge's ends.
constexpr std::string_view kBelowCount = "require {0} <= {1} - 1";

struct ScalarRuleFinder {
  const Table& table;
  LearnedRules& rules;

  void require(ScopeId scope, std::string_view pattern, std::vector<ColumnId> columns) {
    rules.add(LearnedRule::Kind::require, scope, std::string(pattern), std::move(columns));
  }

  template <typename Test>
  bool always(ColumnId a, ColumnId b, Test test) const {
    return std::ranges::equal(table.columns[a].values, table.columns[b].values, test);
  }

  void find_between_scalars(ColumnId id) {
    const Column& column = table.columns[id];
    const ColumnRange& range = rules.ranges[id];
    for (ColumnId other = 0; other < id; ++other) {
      const Column& earlier = table.columns[other];
      if (!earlier.is_scalar() || earlier.scope != column.scope || !earlier.is_integer() ||
          range.has_floor(other) || range.has_ceiling(other)) {
        continue;
      }
      const bool is_one = is_count(table, rules, id);
      const bool other_is_one = is_count(table, rules, other);
      if (other_is_one && (!is_one || counts_only_values(id))) find_parameter(id, other);
      if (is_one && !other_is_one) find_parameter(other, id);
      if (!is_one && !other_is_one && earlier.step == column.step) {
        find_unequal(other, id);
        find_span(other, id);
      }
    }
  }

  // Such as the size of a subset. Edges and queries may be any number.
  bool counts_only_values(ColumnId count) const {
    const std::vector<Value>& values = table.columns[count].values;
    return table.sizes_something(count) && all_equal(values) &&
           std::ranges::none_of(table.scopes, [&](const Scope& scope) {
             return scope.count && scope.count->x == count;
           });
  }

  // A generator may keep k in 1..3 and n in 5..10 because k < n, which matters once n falls. Only
  // the first count that it stays within is taken for its bound.
  void find_parameter(ColumnId parameter, ColumnId count) {
    ColumnRange& range = rules.ranges[parameter];
    const bool is_flag = range.high <= 1 && (range.high == 0 || table.examples() > 1);
    if (!rules.stands_alone() || range.low < 0 || is_flag || !range.ceilings.empty() ||
        !always(parameter, count, std::less_equal{}) ||
        is_required_within_count(rules, parameter)) {
      return;
    }
    const bool is_strict = always(parameter, count, std::less{});
    if (parameter < count) {
      require(table.columns[count].scope, is_strict ? kBelowCount : kAtMostCount,
              {parameter, count});
    } else if (is_strict || !table.sizes_something(parameter)) {
      range.ceilings = {{count, is_strict ? -1 : 0}};
      range.keeps_high = true;
    }
  }

  void find_unequal(ColumnId a, ColumnId b) {
    const ColumnRange& first = rules.ranges[a];
    const ColumnRange& second = rules.ranges[b];
    const bool graph_says_it = std::ranges::any_of(rules.constraints, [&](const LearnedRule& rule) {
      return rule.columns == std::vector{a, b} &&
             (rule.kind != LearnedRule::Kind::graph ||
              rule.pattern.find("simple") != rule.pattern.npos);
    });
    const bool same_count = !first.ceilings.empty() && first.ceilings == second.ceilings;
    const bool overlap = first.low <= second.high && second.low <= first.high;
    const double collisions = static_cast<double>(table.columns[a].values.size()) /
                              std::max(first.choices(), second.choices());
    const double needed = rules.by_purpose(same_count ? 0.0 : 1.0, kNever, 3.0);
    if (!graph_says_it && (overlap || same_count) && collisions > needed &&
        always(a, b, std::not_equal_to{})) {
      require(table.columns[a].scope, "require {0} != {1}", {a, b});
    }
  }

  // A number of cells, or one cell by its number.
  void find_area(ColumnId id) {
    const Column& column = table.columns[id];
    const std::vector<ColumnId> known = table.known_before(id);
    if (known.size() < 2 || !rules.ranges[id].ceilings.empty() ||
        rules.purpose == InferredFor::shrinking_with_validator)
      return;
    const auto sides = std::ranges::adjacent_find(known, [&](ColumnId a, ColumnId b) {
      return table.columns[a].step == table.columns[b].step && table.sizes_something(a) &&
             table.sizes_something(b);
    });
    if (sides == known.end() || rules.ranges[id].low < 0 ||
        rules.ranges[id].high <= std::max(rules.ranges[sides[0]].high, rules.ranges[sides[1]].high))
      return;
    const std::vector<Value> heights = table.seen_from(column.scope, sides[0]);
    const std::vector<Value> widths = table.seen_from(column.scope, sides[1]);
    bool reached = false;
    for (std::size_t i = 0; i < heights.size(); ++i) {
      if (column.values[i] > __int128{heights[i]} * widths[i]) return;
      reached = reached || column.values[i] == __int128{heights[i]} * widths[i];
    }
    if (reached) require(column.scope, "require {0} <= {1} * {2}", {id, sides[0], sides[1]});
  }

  // A start and a length that end within n.
  void find_span(ColumnId start, ColumnId length) {
    const Column& column = table.columns[start];
    const std::vector<Limit>& ceilings = rules.ranges[start].ceilings;
    if (ceilings.empty() || !ceilings[0].base || rules.ranges[length].low < 0 ||
        column.values.size() <
            rules.by_purpose<std::size_t>(kTellingSpans, SIZE_MAX, kTellingSpans)) {
      return;
    }
    const ColumnId count = *ceilings[0].base;
    const std::vector<Value> counts = table.seen_from(column.scope, count);
    __int128 excess = -1;
    for (std::size_t i = 0; i < counts.size(); ++i) {
      excess = std::max(excess,
                        __int128{column.values[i]} + table.columns[length].values[i] - counts[i]);
    }
    if (excess > 1 || rules.ranges[length].high < 3) return;
    require(column.scope, excess == 1 ? "require {0} + {1} <= {2} + 1" : "require {0} + {1} <= {2}",
            {start, length, count});
  }
};

}  // namespace

bool is_required_within_count(const LearnedRules& rules, ColumnId column) {
  return std::ranges::any_of(rules.constraints, [&](const LearnedRule& rule) {
    return (rule.pattern == kAtMostCount || rule.pattern == kBelowCount) &&
           rule.columns[0] == column;
  });
}

void find_scalar_rules(const Table& table, LearnedRules& rules) {
  ScalarRuleFinder finder{table, rules};
  for (ColumnId id = 0; id < table.columns.size(); ++id) {
    if (!table.columns[id].is_scalar() || !table.columns[id].is_integer()) continue;
    finder.find_between_scalars(id);
    finder.find_area(id);
  }
}

}  // namespace refute::inference
