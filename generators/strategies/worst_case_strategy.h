#pragma once

#include <vector>

#include "generators/strategies/random_strategy.h"
#include "generators/strategies/worst_cases.h"

namespace refute::generators {

// Wishes for an input that is as large as the scale allows, and of a costly shape.
class WorstCaseStrategy : public RandomStrategy {
 public:
  WorstCaseStrategy(Progress& progress, const Scale& scale, std::size_t variant);

  void enter(BlockId block, std::size_t /*round*/, std::size_t /*rounds*/) override {
    forget_arrays(block);
  }
  void draft(FieldId field, Range range, Shape shape, std::vector<Value>& values) override;
  Value wish(FieldId field, Range range, Shape shape, std::size_t cell) override;
  std::optional<Value> instead_of_bound(FieldId, Range) override { return std::nullopt; }
  std::optional<FillStyle> fill_style(FieldId field) override;
  bool is_orderly() const override { return variant_ == kOrderlyVariant; }
  GraphShape graph_shape(FieldId field) override { return worst_cases_[field].graph; }
  std::vector<Edge> edges(const format::Graph& graph, Range vertices, Shape shape) override;

 private:
  Value count(FieldId field, Range range);
  bool is_pattern_length(FieldId count) const;
  Value at_level(Level level, Range range);
  Value interval_end(const FieldPlan& field, Range range);
  Value moving_number(FieldId field, Range range);
  Contrast contrast_of(FieldId field, Range range, const Pattern& pattern) const;

  std::size_t variant_;
  std::span<const Value> landmarks_;
  std::vector<WorstCase> worst_cases_;  // for each field
};

}  // namespace refute::generators
