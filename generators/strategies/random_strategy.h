#pragma once

#include <optional>
#include <vector>

#include "generators/shapes/graphs.h"
#include "generators/shapes/long_integers.h"
#include "generators/shapes/magnitudes.h"
#include "generators/shapes/weighted_values.h"
#include "generators/strategies/sizing.h"

namespace refute::generators {

// Wishes for a fresh input. Uniform inputs are mostly alike and mostly trivial, so each field gets
// a style of its own for each case, and for each test of a case. The other strategies leave to it
// what they have no wish for.
class RandomStrategy : public Strategy {
 public:
  RandomStrategy(Progress& progress, const Scale& scale);

  Value largest_count() const override { return sizing_.size(); }
  Range under_ceiling(FieldId field, Range range) const override {
    return sizing_.under_ceiling(field, range);
  }
  void enter(BlockId block, std::size_t round, std::size_t rounds) override;
  void draft(FieldId field, Range range, Shape shape, std::vector<Value>& values) override;
  Value wish(FieldId field, Range range, Shape shape, std::size_t cell) override;
  Value another(FieldId field, Range range) override;
  std::optional<Value> instead_of_bound(FieldId field, Range range) override;
  std::optional<FillStyle> fill_style(FieldId) override { return pick_fill_style(dice_); }
  GraphShape graph_shape(FieldId /*field*/) override { return pick_graph_shape(dice_); }
  std::vector<Edge> edges(const format::Graph& graph, Range vertices, Shape shape) override;

 protected:
  // Drafts two neighbouring fields as the edges of a graph, and keeps the heads for the second.
  void draft_tails(FieldId field, const GraphShape& shape, Range vertices, std::size_t count,
                   std::vector<Value>& tails);
  // False unless the field before this one has just been drafted so.
  bool take_heads(FieldId field, std::vector<Value>& heads);

  // Draws a whole long integer when its length is asked for. `sized` is what a count could be.
  Value plan_long(FieldId length, Range sized, LongShape shape);
  // False unless that plan is for this field and length.
  bool take_long(FieldId field, Shape shape, std::vector<Value>& values);
  // Notes where an array is about to be built, so that later ones of its test can be cut from it.
  void note_array(FieldId field, Shape shape);
  // False if the test has no earlier array like this one.
  bool cut_from_earlier(FieldId field, Shape shape, std::vector<Value>& values);
  void forget_arrays(BlockId block);

  // The part of `range` within the size, for a universe; but now and then all of it.
  Range usual_part(FieldId field, Range range);
  Range part_within_size(Range range) const;

  // One of the field's listed ranges, or else `range`.
  Range listed_part(FieldId field, Range range);

  Progress& progress_;
  Dice& dice_;
  Sizing sizing_;

 private:
  enum class CountAim { least, small, any, large, largest, notable, like_earlier, mixed };

  struct Style {
    Magnitude magnitude;
    bool plain = false;  // each value is drawn by itself: no weights, order or outlier
    CountAim aim = CountAim::any;
    std::uint64_t weights_seed = 0;
    Range weights_range = kEmptyRange;
    WeightedValues weights;
  };

  Style& style_of(FieldId field);
  Style pick_style(FieldId field);
  const WeightedValues& weights_of(FieldId field, Range range);
  Surroundings surroundings(FieldId field) const;
  void draw_values(FieldId field, Range range, std::size_t count, std::vector<Value>& values);
  void draft_run(FieldId field, Range range, Shape shape, std::vector<Value>& values);
  bool draft_word(FieldId field, Range range, Shape shape, std::vector<Value>& values);
  Value count(FieldId field, Range range, CountAim aim);
  Value aimed_count(FieldId field, Range range, CountAim aim);
  CountAim pick_aim();

  const Scale& scale_;
  Share share_;
  std::uint64_t shared_seed_;  // the seed of a style that several fields may have in common
  bool shares_seed_;
  std::optional<FieldId> head_field_;
  std::vector<Value> heads_;
  std::string planned_long_;
  std::vector<std::vector<Span>> arrays_;  // by field, in its column
  std::vector<std::optional<Style>> styles_;
};

}  // namespace refute::generators
