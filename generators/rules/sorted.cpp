#include <numeric>

#include "generators/rules/rule.h"

namespace refute::generators {
namespace {

// Rows are in lexicographic order of the constraint's fields.
class SortedRule : public Rule {
 public:
  using Rule::Rule;

  void open() override { first_row_ = progress_.input.columns[last_].size(); }

  bool reshape(RunShape shape, Source& /*source*/) override {
    const auto undrafted = std::ranges::find_if(fields_, [&](FieldId f) { return !is_drafted(f); });
    const std::span<const FieldId> keys(fields_.begin(), undrafted);
    if (keys.size() == 1) {
      std::vector<Value>& values = progress_.drafts[keys[0]].values;
      std::ranges::sort(values);
      if (descending()) std::ranges::reverse(values);
    } else if (!keys.empty()) {
      sort_rows(keys, shape.cells());
    }
    return true;
  }

  Range narrow(FieldId field, Range range) override {
    const auto& columns = progress_.input.columns;
    const std::size_t row = columns[field].size();
    const Value gap = plan_.strict ? 1 : 0;
    if (plan_.strict && progress_.plan.fields[field].steady) {
      const Range all = progress_.bounds(field);
      const Wide room = progress_.values_left(field, plan_.scope).low;
      range = descending() ? cut_to(range, all.low + room, range.high)
                           : cut_to(range, range.low, all.high - room);
    }
    if (row == first_row_ || is_empty(range)) return range;
    for (const FieldId id : fields_) {
      if (id == field) break;
      if (id > field || columns[id][row] != columns[id][row - 1]) return range;
    }
    const Wide previous = columns[field][row - 1];
    return descending() ? cut_to(range, range.low, previous - gap)
                        : cut_to(range, previous + gap, range.high);
  }

 private:
  bool descending() const { return plan_.constraint.descending; }

  void sort_rows(std::span<const FieldId> keys, std::size_t rows) {
    std::vector<std::size_t> order(rows);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, [&](std::size_t a, std::size_t b) {
      for (const FieldId id : keys) {
        const std::vector<Value>& values = progress_.drafts[id].values;
        if (values[a] != values[b]) return (values[a] < values[b]) != descending();
      }
      return false;
    });
    for (const FieldId id : keys) {
      std::vector<Value>& values = progress_.drafts[id].values;
      const std::vector<Value> unsorted = values;
      for (std::size_t row = 0; row < rows; ++row) values[row] = unsorted[order[row]];
    }
  }

  std::size_t first_row_ = 0;
};

}  // namespace

std::unique_ptr<Rule> make_sorted_rule(const RulePlan& plan, Progress& progress) {
  return std::make_unique<SortedRule>(plan, progress);
}

}  // namespace refute::generators
