#include <numeric>

#include "generators/rules/rule.h"

namespace refute::generators {
namespace {

// Puts the rows that the columns make in lexicographic order.
void sort_rows(const std::vector<std::span<Value>>& columns, bool descending) {
  if (columns.size() == 1) {
    std::ranges::sort(columns[0]);
    if (descending) std::ranges::reverse(columns[0]);
    return;
  }
  std::vector<std::size_t> order(columns[0].size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, [&](std::size_t a, std::size_t b) {
    for (const std::span<Value> values : columns) {
      if (values[a] != values[b]) return (values[a] < values[b]) != descending;
    }
    return false;
  });
  for (const std::span<Value> values : columns) {
    const std::vector<Value> unsorted(values.begin(), values.end());
    for (std::size_t row = 0; row < order.size(); ++row) values[row] = unsorted[order[row]];
  }
}

class SortedRule : public Rule {
 public:
  SortedRule(const RulePlan& plan, Progress& progress, bool descending, bool strict)
      : Rule(plan, progress), descending_(descending), strict_(strict) {}

  void open() override { first_row_ = progress_.input.columns[last_].size(); }

  bool reshape(Shape /*shape*/, Strategy& /*strategy*/) override {
    std::vector<std::span<Value>> keys;
    for (std::size_t k = 0; k < fields_.size() && is_drafted(fields_[k]); ++k) {
      keys.emplace_back(progress_.drafts[fields_[k]].values);
    }
    if (!keys.empty()) sort_rows(keys, descending_);
    return true;
  }

  Range narrow(FieldId field, Range range) override {
    const auto& columns = progress_.input.columns;
    const std::size_t row = columns[field].size();
    const Value gap = strict_ ? 1 : 0;
    if (strict_ && progress_.plan.fields[field].steady) {
      const Range all = progress_.bounds(field);
      const Wide room = progress_.values_left(field, plan_.scope).low;
      range = descending_ ? cut_to(range, all.low + room, range.high)
                          : cut_to(range, range.low, all.high - room);
    }
    if (row == first_row_ || is_empty(range)) return range;
    for (const FieldId id : fields_) {
      if (id == field) break;
      if (id > field || columns[id][row] != columns[id][row - 1]) return range;
    }
    const Wide previous = columns[field][row - 1];
    return descending_ ? cut_to(range, range.low, previous - gap)
                       : cut_to(range, previous + gap, range.high);
  }

 private:
  bool descending_;
  bool strict_;  // the one field is also distinct
  std::size_t first_row_ = 0;
};

void plan_sorted(const format::Sorted& sorted, Plan& plan, BlockId scope) {
  RulePlan rule(plan, sorted, scope);
  rule.met_by_reshaping = rule.is_one_run;
  const bool strict = sorted.fields.size() == 1 && plan.fields[sorted.fields[0]].distinct;
  add_rule<SortedRule>(plan, rule, sorted.descending, strict);
}

void restore_sorted(const format::Sorted& sorted, EditedRows& rows) {
  sort_rows(rows.columns, sorted.descending);
}

}  // namespace

Enforcement enforcement_of(const format::Sorted& sorted) {
  return {std::bind_front(plan_sorted, std::cref(sorted)), BuildTurn::sorted,
          std::bind_front(restore_sorted, std::cref(sorted)), RestoreTurn::sorted};
}

}  // namespace refute::generators
