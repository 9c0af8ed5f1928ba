#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "generators/strategies/edit.h"
#include "generators/strategies/random_strategy.h"

namespace refute::generators {

// Wishes for an old input with an edit. Each new round and cell is matched with an old one, even
// where counts have changed; what has no match is drawn afresh.
class ReplayStrategy : public RandomStrategy {
 public:
  ReplayStrategy(Progress& progress, const Scale& scale, const InputIndex& old, const Edit& edit);

  Value largest_count() const override { return largest_count_; }
  bool replays() const override { return true; }
  void enter(BlockId block, std::size_t round, std::size_t rounds) override;
  void draft(FieldId field, Range range, Shape shape, std::vector<Value>& values) override;
  Value wish(FieldId field, Range range, Shape shape, std::size_t cell) override;
  std::optional<Value> instead_of_bound(FieldId, Range) override { return std::nullopt; }
  std::optional<FillStyle> fill_style(FieldId) override { return std::nullopt; }
  std::vector<Edge> edges(const format::Graph& graph, Range vertices, Shape shape) override;

 private:
  using Index = std::optional<std::size_t>;

  Index old_slice(std::size_t slice, std::size_t count, std::size_t old_count) const;
  Index old_round(BlockId block, std::size_t round, std::size_t rounds) const;
  // In the old column, of the cell-th value of a run that is about to start.
  Index old_index(FieldId field, Shape shape, std::size_t cell) const;
  bool is_new_run(FieldId field) const;
  bool copy_unmoved_array(FieldId field, Range range, Shape shape, std::vector<Value>& values);

  Value recall(FieldId field, Index index, Range range);
  Value growth_of_axis(FieldId field) const;
  Value renumbered(FieldId field, Value value, Range range) const;
  Value changed(const Change& change, Value value, Range range);
  Value resized(const Change& change, Value count, Range range);

  const InputIndex& old_;
  const Edit& edit_;
  Value largest_count_;
  std::vector<Index> old_rounds_;  // for each block, the match of the round under way
};

// The greatest value of any count, and at least 0.
Value largest_count_of(const Plan& plan, const format::Input& input);

}  // namespace refute::generators
