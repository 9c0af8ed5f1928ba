#pragma once

#include <vector>

#include "generators/strategies/random_strategy.h"
#include "generators/strategies/worst_cases.h"

namespace refute::generators {

// Wishes for an input that is as large as the scale allows, and of a costly shape.
class WorstCaseStrategy : public Strategy {
 public:
  WorstCaseStrategy(Progress& progress, const Scale& scale, std::size_t variant);

  Value largest_count() const override { return random_.largest_count(); }
  void enter(BlockId /*block*/, std::size_t /*round*/, std::size_t /*rounds*/) override {}
  void draft(FieldId field, Range range, Shape shape, std::vector<Value>& values) override;
  Value wish(FieldId field, Range range, Shape shape, std::size_t cell) override;
  Value another(FieldId field, Range range) override { return random_.another(field, range); }
  std::vector<Edge> edges(const format::Graph& graph, Range vertices, Shape shape) override;

 private:
  Value count(FieldId field, Range range);
  Value at_level(Level level, Range range);
  Value interval_end(const FieldPlan& field, Range range);
  Value moving_number(FieldId field, Range range);
  Contrast contrast_of(FieldId field, Range range, const Pattern& pattern) const;

  Progress& progress_;
  Dice& dice_;
  RandomStrategy random_;
  PairSketch pairs_;
  std::vector<WorstCase> worst_cases_;  // for each field
};

}  // namespace refute::generators
