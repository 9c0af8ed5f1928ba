#include "generators/strategies/worst_case_strategy.h"

#include <cmath>

#include "generators/shapes/factors.h"

namespace refute::generators {
namespace {

// A grid of numbers with no more values than this is a map, and takes the patterns of symbols.
constexpr std::uint64_t kMapLikeSpan = 3;

// A start and a goal, as far apart as they can be.
void place_in_corners(const std::vector<Value>& symbols, std::vector<Value>& values) {
  if (!symbols.empty()) values.front() = symbols[0];
  if (symbols.size() > 1) values.back() = symbols[1];
}

LongShape long_shape_for(Extreme extreme) {
  switch (extreme) {
    case Extreme::maximum: return LongShape::greatest;
    case Extreme::minimum: return LongShape::least;
    case Extreme::constant:
    case Extreme::near_maximum: return LongShape::longest_nines;
    default: return LongShape::longest;
  }
}

}  // namespace

WorstCaseStrategy::WorstCaseStrategy(Progress& progress, const Scale& scale, std::size_t variant)
    : RandomStrategy(progress, scale), variant_(variant), landmarks_(scale.landmarks) {
  for (FieldId id = 0; id < progress.plan.fields.size(); ++id) {
    worst_cases_.push_back(worst_case_for(variant, dice_));
    if (progress.plan.fields[id].closes_interval) {
      worst_cases_[id].wide_intervals = worst_cases_[id - 1].wide_intervals;
    }
  }
}

void WorstCaseStrategy::draft(FieldId field, Range range, Shape shape, std::vector<Value>& values) {
  const FieldPlan& planned = progress_.plan.fields[field];
  const format::Field& declared = progress_.plan.format.fields[field];
  const WorstCase& worst = worst_cases_[field];
  if (worst.fresh) return RandomStrategy::draft(field, range, shape, values);
  range = sizing_.under_ceiling(field, range);
  note_array(field, shape);
  if (take_heads(field, values) || take_long(field, shape, values)) return;
  if (worst.cut && cut_from_earlier(field, shape, values)) return;
  if (planned.may_be_tail && worst.pairs_as_edges) {
    return draft_tails(field, worst.graph, range, shape.cells(), values);
  }
  if (planned.opens_interval || planned.closes_interval) return;
  const bool grid = declared.dimensions.size() == 2;
  if (planned.distinct && span_of(range) >= shape.cells() - 1) {
    values = extreme_distinct_run(worst.numbers, range, shape.cells(), dice_);
  } else if (planned.use == Use::symbol || (grid && span_of(range) <= kMapLikeSpan)) {
    const bool kind = declared.role == format::Role::selector;
    const Pattern& pattern = kind ? worst.kinds : grid ? worst.grids : worst.strings;
    values = extreme_run(pattern.extreme, range, shape, contrast_of(field, range, pattern), dice_);
    if (pattern.extreme != Extreme::random) place_in_corners(planned.rare_symbols, values);
  } else {
    const bool constant = worst.numbers == Extreme::constant;
    const Contrast contrast{constant ? uniform(dice_, range) : range.high, range.low};
    values = extreme_run(worst.numbers, range, shape, contrast, dice_);
    if (declared.listed.size() > 1 && worst.numbers == Extreme::random) {
      for (Value& value : values) value = uniform(dice_, listed_part(field, range));
    }
  }
}

Contrast WorstCaseStrategy::contrast_of(FieldId field, Range range, const Pattern& pattern) const {
  std::vector<Value> symbols;
  for (std::uint64_t offset = 0; offset <= span_of(range); ++offset) {
    const Value symbol = above(range.low, offset);
    if (std::ranges::count(progress_.plan.fields[field].rare_symbols, symbol) == 0) {
      symbols.push_back(symbol);
    }
  }
  if (symbols.empty()) return {range.low, range.high};
  const auto at = [&](int index) {
    const Value count = std::ssize(symbols);
    return symbols[index == Pattern::kMiddleSymbol ? count / 2 : (index + count) % count];
  };
  return {at(pattern.favourite), at(pattern.rival)};
}

Value WorstCaseStrategy::wish(FieldId field, Range range, Shape shape, std::size_t cell) {
  const FieldPlan& planned = progress_.plan.fields[field];
  if (planned.use == Use::count) return count(field, range);
  range = sizing_.under_ceiling(field, range);
  if (planned.use == Use::universe) {
    const bool sized = planned.sizes_tables && sizing_.size() < static_cast<Value>(kFullSize) &&
                       worst_cases_[field].numbers != Extreme::maximum;
    return sized ? part_within_size(range).high : range.high;
  }
  if (worst_cases_[field].fresh) return RandomStrategy::wish(field, range, shape, cell);
  if (planned.use == Use::symbol) return uniform(dice_, range);
  if (planned.opens_interval || planned.closes_interval) {
    return worst_cases_[field].wide_intervals ? interval_end(planned, range)
                                              : uniform(dice_, range);
  }
  const bool once_a_test = planned.run && progress_.plan.blocks[*planned.run].is_test &&
                           progress_.plan.format.fields[field].dimensions.empty();
  if (!planned.repeated || once_a_test) return at_level(worst_cases_[field].singles, range);
  return moving_number(field, range);
}

Value WorstCaseStrategy::count(FieldId field, Range range) {
  const FieldPlan& planned = progress_.plan.fields[field];
  const WorstCase& worst = worst_cases_[field];
  Share share = planned.counts_tests ? worst.tests : worst.counts;
  // Where tests are many, they share a sum evenly.
  if (planned.repeated && worst_cases_[0].tests != Share::least) share = Share::even;
  range = sizing_.counts(field, range, share);
  if (planned.counts_digits) return plan_long(field, range, long_shape_for(worst.numbers));
  if (worst.dense_graph && planned.edge_count) {
    const Value edges = std::min(progress_.plan.declared[*planned.edge_count].high, sizing_.size());
    return clamp_to(range, static_cast<Value>(std::sqrt(2 * static_cast<double>(edges))) + 2);
  }
  switch (is_pattern_length(field) ? worst.pattern_length : worst.count_level) {
    case CountLevel::largest: break;
    case CountLevel::half: return middle_of(range);
    case CountLevel::root:
      return above(range.low, static_cast<std::uint64_t>(std::sqrt(span_of(range))));
    case CountLevel::notable: return clamp_to(range, notable_count(range, landmarks_, dice_));
  }
  return range.high;
}

// The first array that it sizes is a string with a like one before it.
bool WorstCaseStrategy::is_pattern_length(FieldId count) const {
  const Plan& plan = progress_.plan;
  for (FieldId id = count + 1; id < plan.fields.size(); ++id) {
    const std::vector<format::Extent>& dimensions = plan.format.fields[id].dimensions;
    if (dimensions.empty() || !format::mentions(dimensions.back().length, count)) continue;
    const FieldPlan& first_sized = plan.fields[id];
    return first_sized.use == Use::symbol && !first_sized.alike.empty() &&
           first_sized.alike.front() != id;
  }
  return false;
}

Value WorstCaseStrategy::at_level(Level level, Range range) {
  switch (level) {
    case Level::highest: return range.high;
    case Level::middle: return middle_of(range);
    case Level::lowest: return range.low;
    case Level::prime: return prime_at_most(range.high);
    case Level::composite: return smooth_at_most(range.high, dice_);
    default: return uniform(dice_, range);
  }
}

// Nearly the whole range, but not always the same, which a cache would answer.
Value WorstCaseStrategy::interval_end(const FieldPlan& field, Range range) {
  constexpr std::uint64_t kSlackFraction = 32;  // costs a program nearly the same
  const std::uint64_t slack = dice_.one_in(8) ? 0 : dice_.up_to(span_of(range) / kSlackFraction);
  return field.opens_interval ? above(range.low, slack) : beneath(range.high, slack);
}

Value WorstCaseStrategy::moving_number(FieldId field, Range range) {
  const FieldPlan& planned = progress_.plan.fields[field];
  const WorstCase& worst = worst_cases_[field];
  if (planned.follows_position && span_of(range) < kFullSize) {
    const Value vertices = planned.axis ? progress_.current[*planned.axis] : 0;
    const auto vertex = static_cast<Value>(span_of(range)) + 1;
    constexpr Value kBranching = 3;  // the middle of what sketch_graph draws
    return range.low + parent_in(worst.graph.tree, vertex, vertices, kBranching, dice_);
  }
  switch (worst.numbers) {
    case Extreme::maximum:
    case Extreme::near_maximum: return range.high;
    case Extreme::minimum: return range.low;
    default: return uniform(dice_, range);
  }
}

std::optional<FillStyle> WorstCaseStrategy::fill_style(FieldId /*field*/) {
  return worst_fill_style(variant_);
}

std::vector<Edge> WorstCaseStrategy::edges(const format::Graph& graph, Range vertices,
                                           Shape shape) {
  vertices = sizing_.under_ceiling(graph.fields[0], vertices);
  GraphShape worst = worst_cases_[graph.fields[0]].graph;
  // With no edge that skips ahead, the promised path passes every vertex.
  if (graph.promises_paths() && graph.directed && !graph.acyclic && worst.tree == TreeShape::path &&
      worst.filling == Filling::local) {
    worst.filling = Filling::backward;
  }
  return sketch_graph(worst, last_vertex_of(vertices), shape.cells(), dice_);
}

}  // namespace refute::generators
