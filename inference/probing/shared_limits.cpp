// Limits that counts share: a sum over tests, the cells of a grid. Each count has by now reached
// its own bound, with the others as small as they can be.

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "inference/probing/prober.h"

namespace refute::inference::probing {
namespace {

// Hardly any shared limit is higher, and each probe that looks for one is read to its end.
constexpr Value kValuesForSharedLimits = 2'100'000;

}  // namespace

// With `pins` set, the most that `unit` times `other` may be. Nothing if the validator shows no
// limit.
std::optional<Value> Prober::shared_limit(const Pins& pins, ColumnId other, Value unit) {
  const ColumnRange& range = conjecture_.ranges[other];
  const auto reply_to = [&](Value value) {
    Pins all = pins;
    all[other] = value;
    return ask(pinned(all), all, Effort::quick);
  };
  const Value least = std::max<Value>(range.low, 1);
  const Value values = validator_.affordable(kValuesForSharedLimits);
  const Value reach =
      std::min(range.high, std::max(least + 1, largest_affordable(pins, other, values)));
  if (reach <= least || unit <= 0 || step_of(other) != 1 || reply_to(reach) != Reply::rejected)
    return std::nullopt;
  const std::vector<Value>& literals = validator_.literals();
  std::vector<Value> likely;
  likely.reserve(literals.size());
  for (const Value literal : literals) likely.push_back(literal / unit);
  const Value most =
      find_bound({least, reach - 1, 1, likely, true,
                  [&](Value value, Effort) { return reply_to(value) == Reply::accepted; }})
          .value;
  const auto literal = std::ranges::lower_bound(literals, most * unit);
  if (literal != literals.end() && *literal < (most + 1) * unit) return *literal;
  // Any rejection may be the doing of a rule that is not known.
  return acceptance_ < kGoodAcceptance ? std::nullopt : std::optional(most * unit);
}

void Prober::add_total(LearnedRule total) {
  conjecture_.totals.push_back(std::move(total));
  if (!source()) conjecture_.totals.pop_back();
}

// `term` is the product of the pinned counts, which are in one repeat.
void Prober::find_total(const std::string& term, const Pins& pins) {
  std::vector<ColumnId> columns;
  Value unit = 1;
  for (const auto& [id, value] : pins) {
    columns.push_back(id);
    unit *= value;
  }
  for (ScopeId scope = table_.columns[columns[0]].scope; scope != 0;
       scope = table_.scopes[scope].parent) {
    const std::optional<Length>& rounds = table_.scopes[scope].count;
    if (!rounds || rounds->form != Form::same) continue;
    if (const auto limit = shared_limit(pins, rounds->x, unit)) {
      add_total({LearnedRule::Kind::sum, table_.scopes[scope].parent,
                 fmt::format("sum {} <= {}", term, *limit), columns});
    }
  }
}

void Prober::find_shared_limits(ScopeId scope) {
  Pins highest;
  const LearnedRules rules = conjecture_.rules();
  for (ColumnId id = 0; id < table_.columns.size(); ++id) {
    const Column& column = table_.columns[id];
    const bool is_named = column.role == Column::Role::printed || column.measures;
    if (column.scope == scope && is_named && is_count(id) && !unbounded_.contains(id) &&
        rules.ranges[id].high > 1)
      highest[id] = rules.ranges[id].high;
  }
  const bool all_fit =
      highest.size() > 2 && ask(pinned(highest), highest, Effort::quick) == Reply::accepted;
  for (auto first = highest.begin(); first != highest.end(); ++first) {
    const auto second = std::next(first);
    if (second == highest.end()) break;
    const auto [a, a_high] = *first;
    const auto [b, b_high] = *second;
    const Value limit = all_fit ? 0 : shared_limit({*first}, b, a_high).value_or(0);
    const Pins halves{{a, a_high / 2}, {b, b_high / 2}};
    if (limit > 0 && a_high / 2 * (b_high / 2) > 2 * limit &&
        ask(pinned(halves), halves, Effort::quick) == Reply::accepted) {
      add_total({LearnedRule::Kind::require,
                 scope,
                 fmt::format("require {{0}} + {{1}} <= {}", a_high + limit / a_high),
                 {a, b}});
      continue;
    }
    if (limit > 0)
      add_total({LearnedRule::Kind::require,
                 scope,
                 fmt::format("require {{0}} * {{1}} <= {}", limit),
                 {a, b}});
    const bool is_grid = std::ranges::any_of(table_.columns, [&, a = a,
                                                              b = b](const Column& column) {
      const std::optional<Length>& rows = table_.scopes[column.scope].count;
      return rows && column.length && std::minmax(rows->x, column.length->x) == std::minmax(a, b);
    });
    if (is_grid) find_total("{0} * {1}", {*first, {b, limit > 0 ? limit / a_high : b_high}});
  }
  for (const auto& pin : highest) find_total("{0}", {pin});
}

}  // namespace refute::inference::probing
