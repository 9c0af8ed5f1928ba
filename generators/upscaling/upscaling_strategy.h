#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "generators/strategies/random_strategy.h"
#include "generators/upscaling/recipe.h"

namespace refute::generators {

// Wishes for a pattern, grown by a recipe. Each new round and cell is a copy of one in the pattern;
// what has no original is drawn afresh.
class UpscalingStrategy : public RandomStrategy {
 public:
  UpscalingStrategy(Progress& progress, const Scale& scale, const format::Input& pattern,
                    const Recipe& recipe);

  bool replays() const override { return true; }
  void enter(BlockId block, std::size_t round, std::size_t rounds) override;
  void draft(FieldId field, Range range, Shape shape, std::vector<Value>& values) override;
  Value wish(FieldId field, Range range, Shape shape, std::size_t cell) override;
  std::optional<Value> instead_of_bound(FieldId, Range) override { return std::nullopt; }
  std::optional<FillStyle> fill_style(FieldId) override { return std::nullopt; }
  std::vector<Edge> edges(const format::Graph& graph, Range vertices, Shape shape) override;

 private:
  struct Copy {
    std::size_t original = 0;  // a round of the pattern, or an index in its column
    std::size_t number = 0;    // among the copies of that
    std::size_t copies = 1;
  };

  // The count that a field is an index of, in the pattern and now.
  struct Bound {
    Value original = 1;
    Value grown = 1;
  };

  static Copy copy_at(Placement placement, std::size_t slice, std::size_t slices,
                      std::size_t originals);
  static Copy nested(Copy inner, std::size_t first, const Copy& outer);
  std::optional<Copy> round_copy(BlockId block, std::size_t round, std::size_t rounds) const;
  std::optional<Copy> cell_copy(FieldId field, Shape shape, std::size_t cell) const;

  Value grown_count(FieldId field, Range range, Value original);
  Value grown_value(FieldId field, Range range, const std::optional<Copy>& copy);
  Wide renumbered(FieldId field, const Copy& copy) const;
  std::optional<Bound> bound_of(FieldId field) const;

  const format::Input& pattern_;
  const InputIndex index_;
  const Recipe& recipe_;
  std::vector<std::optional<Copy>> rounds_;       // for each block, the one under way
  std::vector<std::optional<FieldId>> bounding_;  // for each field, the count that bounds it
  std::vector<std::vector<Value>> sorted_;        // for each field, its different values
  std::optional<double> growth_;                  // of the last count that was made largest
};

}  // namespace refute::generators
