#include "inference/probing/conjecture.h"

#include <fmt/format.h>

#include <algorithm>

#include "format/arithmetic.h"
#include "format/input.h"
#include "format/parser.h"
#include "inference/examples/render/render.h"
#include "support/errors.h"

namespace refute::inference::probing {
namespace {

using format::Wide;

// The ends of edges must range over exactly the vertices, so other limits become requirements.
void free_endpoint(const Table& table, LearnedRules& rules, ColumnId id) {
  ColumnRange& range = rules.ranges[id];
  const auto require = [&](const Limit& limit, const char* comparison) {
    if (!limit.base) return;
    const char* shift = limit.offset == 0 ? "" : limit.offset < 0 ? " - 1" : " + 1";
    rules.add(LearnedRule::Kind::require, table.columns[id].scope,
              fmt::format("require {{0}} {} {{1}}{}", comparison, shift), {id, *limit.base});
  };
  for (const Limit& floor : range.floors) require(floor, ">=");
  for (std::size_t i = 1; i < range.ceilings.size(); ++i) require(range.ceilings[i], "<=");
  range.floors.clear();
  range.ceilings.resize(1);
}

// Keeps a constant bound beside the limits only where they do not imply it.
void settle_constants(const Table& table, LearnedRules& rules, ColumnId id) {
  ColumnRange& range = rules.ranges[id];
  range.keeps_low = std::ranges::none_of(range.floors, [&](const Limit& floor) {
    return !floor.base || Wide{rules.ranges[*floor.base].low} + floor.offset >= range.low;
  });
  if (range.ceilings.empty()) return;
  Wide implied = std::numeric_limits<Value>::max();
  for (const auto& [base, offset] : range.ceilings) {
    const bool is_position = !base || table.columns[*base].role == Column::Role::position;
    implied =
        std::min(implied, is_position ? Wide{kMaxCount} : Wide{rules.ranges[*base].high} + offset);
    if (is_position) range.high = kMaxCount;
  }
  if (follows_its_ceiling(rules, id) || range.high > implied)
    range.high = static_cast<Value>(implied);
  range.keeps_high = range.high < implied;
}

void settle_step(const Table& table, LearnedRules& rules, ColumnId id) {
  ColumnRange& range = rules.ranges[id];
  if (range.step == 1) return;
  if (range.floors.empty()) {
    const Wide gap = (Wide{range.seen_low} - range.low) % range.step;
    range.low += static_cast<Value>(gap < 0 ? gap + range.step : gap);
    return;
  }
  const Value remainder = (range.seen_low % range.step + range.step) % range.step;
  rules.add(LearnedRule::Kind::require, table.columns[id].scope,
            fmt::format("require {{0}} % {} == {}", range.step, remainder), {id});
  range.step = 1;
}

}  // namespace

bool has_bounds(const Column& column) {
  return column.role == Column::Role::length ||
         (column.role == Column::Role::printed && column.type <= Column::Type::real);
}

bool follows_its_ceiling(const LearnedRules& rules, ColumnId column) {
  return !rules.ranges[column].ceilings.empty() &&
         std::ranges::any_of(rules.constraints, [&](const LearnedRule& rule) {
           return rule.kind != LearnedRule::Kind::require && rule.kind != LearnedRule::Kind::sum &&
                  std::ranges::count(rule.columns, column) > 0;
         });
}

bool reads(const format::Format& format, const std::string& text) {
  return std::holds_alternative<format::Input>(format::read(format, text));
}

LearnedRules Conjecture::rules() const {
  LearnedRules result{InferredFor::shrinking_with_validator, ranges};
  for (const std::size_t index : adopted) (*candidates)[index].apply(result);
  for (ColumnId id = 0; id < ranges.size(); ++id) {
    if (result.is_endpoint(id)) free_endpoint(*table, result, id);
    settle_step(*table, result, id);
    settle_constants(*table, result, id);
  }
  result.constraints.insert(result.constraints.end(), totals.begin(), totals.end());
  return result;
}

std::string Conjecture::source() const { return render(*table, rules()); }

std::optional<format::Format> Conjecture::parsed() const {
  try {
    return format::parse(source());
  } catch (const UsageError&) {
    return std::nullopt;
  }
}

std::optional<format::FieldId> Conjecture::field_of(ColumnId column,
                                                    const format::Format& parsed) const {
  const std::string name = choose_names(*table, rules())[column];
  const auto field = std::ranges::find(parsed.fields, name, &format::Field::name);
  if (field == parsed.fields.end()) return std::nullopt;
  return static_cast<format::FieldId>(field - parsed.fields.begin());
}

std::set<ColumnId> Conjecture::related_to(ColumnId column) const {
  std::set<ColumnId> related;
  for (const std::size_t index : adopted) {
    const std::vector<ColumnId>& columns = (*candidates)[index].columns;
    if (std::ranges::count(columns, column) > 0) related.insert(columns.begin(), columns.end());
  }
  related.erase(column);
  return related;
}

}  // namespace refute::inference::probing
