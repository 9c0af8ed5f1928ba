#include "generators/strategies/random_strategy.h"

#include "format/listed.h"
#include "format/long_integer.h"
#include "generators/shapes/orders.h"
#include "generators/shapes/self_similar.h"

namespace refute::generators {
namespace {

// Numbers with no more values than this, such as colours and directions, are weighed like symbols.
constexpr std::uint64_t kSymbolLikeSpan = 5;

// Each of these serves one sort of fault, so most draws go without it.
constexpr std::size_t kOwnSeedOneIn = 6;       // a field that differs where the others are alike
constexpr std::size_t kPlainOneIn = 3;         // values that follow no pattern
constexpr std::size_t kGraphOneIn = 3;         // pairs that are the edges of an undeclared graph
constexpr std::size_t kAllDifferentOneIn = 8;  // where no constraint asks for that
constexpr std::size_t kOutlierOneIn = 4;       // one value that breaks the pattern
constexpr std::size_t kManyTestsOneIn = 5;     // which leaves each test small
constexpr std::size_t kCutArrayOneIn = 8;      // numbers that are cut from an earlier array

// How often a universe passes the size. One that sizes tables then makes a small case slow.
constexpr std::size_t kWideUniverseOneIn = 3;
constexpr std::size_t kWideTableOneIn = 8;

// Some of a large alphabet, most often its first letters.
WeightedValues weights_of_symbols(Range range, Dice& dice) {
  const std::uint64_t span = span_of(range);
  const auto in_order = [&](std::size_t index) { return above(range.low, index); };
  if (span <= kSymbolLikeSpan) return WeightedValues::of(span + 1, dice, in_order);
  const std::size_t few = 1 + dice.logarithmic(std::min(span, kSymbolLikeSpan) - 1) + dice.below(2);
  switch (dice.below(8)) {
    case 0:
    case 1:
      return span < WeightedValues::kMostValues ? WeightedValues::of(span + 1, dice, in_order)
                                                : WeightedValues();
    case 2:
    case 3: return WeightedValues::of(few, dice, [&](std::size_t) { return uniform(dice, range); });
    case 4:
      return WeightedValues::of(few, dice, [&](std::size_t index) {
        return index % 2 == 0 ? beneath(range.high, index / 2) : above(range.low, index / 2);
      });
    default: return WeightedValues::of(few, dice, in_order);
  }
}

}  // namespace

RandomStrategy::RandomStrategy(Progress& progress, const Scale& scale)
    : progress_(progress),
      dice_(progress.dice),
      sizing_(progress, scale),
      scale_(scale),
      share_(dice_.one_in(3) ? Share::all : Share::even),
      shared_seed_(dice_.next()),
      shares_seed_(dice_.one_in(2)) {}

void RandomStrategy::enter(BlockId block, std::size_t round, std::size_t /*rounds*/) {
  forget_arrays(block);
  if (round == 0 || !progress_.plan.blocks[block].is_test) return;
  styles_.clear();
  shared_seed_ = dice_.next();
}

RandomStrategy::Style& RandomStrategy::style_of(FieldId field) {
  styles_.resize(progress_.plan.fields.size());
  std::optional<Style>& style = styles_[field];
  return style ? *style : style.emplace(pick_style(field));
}

RandomStrategy::Style RandomStrategy::pick_style(FieldId field) {
  // Faults often need all fields small, or all huge, or the same few values in two of them.
  Dice own(shares_seed_ && !dice_.one_in(kOwnSeedOneIn) ? shared_seed_ : dice_.next());
  Style style{.magnitude = pick_magnitude(own, sizing_.size()),
              .plain = own.one_in(kPlainOneIn),
              .aim = dice_.one_in(3) ? pick_aim() : CountAim::mixed,
              .weights_seed = own.next()};
  // Points into a count, such as cells and the ends of queries, mostly matter all along it.
  const FieldPlan& planned = progress_.plan.fields[field];
  const bool spread_out = planned.axis && own.one_in(2);
  if (spread_out || planned.use == Use::symbol) style.magnitude.kind = Magnitude::Kind::uniform;
  style.plain |= spread_out;
  return style;
}

const WeightedValues& RandomStrategy::weights_of(FieldId field, Range range) {
  Style& style = style_of(field);
  if (style.weights_range == range) return style.weights;
  style.weights_range = range;
  style.weights = {};
  Dice own(style.weights_seed);
  const bool symbols = progress_.plan.fields[field].use == Use::symbol;
  if (style.plain && !(symbols && span_of(range) > kSymbolLikeSpan)) return style.weights;
  if (symbols || span_of(range) <= kSymbolLikeSpan) {
    style.weights = weights_of_symbols(range, own);
  } else if (own.one_in(3)) {
    const std::size_t different = 1 + own.logarithmic(WeightedValues::kMostValues / 2);
    const Surroundings around = surroundings(field);
    style.weights = WeightedValues::of(different, own, [&](std::size_t) {
      return draw_number(style.magnitude, listed_part(field, range), around, own);
    });
  }
  return style.weights;
}

Surroundings RandomStrategy::surroundings(FieldId field) const {
  Value unit = 1;
  for (int digit = 0; digit < progress_.plan.format.fields[field].decimals; ++digit) unit *= 10;
  return {progress_, scale_.landmarks, sizing_.size(), unit};
}

void RandomStrategy::draw_values(FieldId field, Range range, std::size_t count,
                                 std::vector<Value>& values) {
  const WeightedValues& weights = weights_of(field, range);
  const Surroundings around = surroundings(field);
  const Magnitude magnitude =
      span_of(range) <= kSymbolLikeSpan ? Magnitude{} : style_of(field).magnitude;
  std::vector<Value> drawn(count);
  for (Value& value : drawn) {
    value = weights.empty() ? draw_number(magnitude, listed_part(field, range), around, dice_)
                            : weights.draw(dice_);
  }
  values = std::move(drawn);
}

void RandomStrategy::draft_tails(FieldId field, const GraphShape& shape, Range vertices,
                                 std::size_t count, std::vector<Value>& tails) {
  head_field_ = field + 1;
  heads_.clear();
  for (const Edge edge : sketch_graph(shape, last_vertex_of(vertices), count, dice_)) {
    tails.push_back(vertices.low + edge.from);
    heads_.push_back(vertices.low + edge.to);
  }
}

bool RandomStrategy::take_heads(FieldId field, std::vector<Value>& heads) {
  if (std::exchange(head_field_, std::nullopt) != field) return false;
  heads.swap(heads_);
  return true;
}

Value RandomStrategy::plan_long(FieldId length, Range sized, LongShape shape) {
  planned_long_ = draw_long(progress_, length + 1, shape, sized.high, scale_);
  return std::ssize(planned_long_);
}

bool RandomStrategy::take_long(FieldId field, Shape shape, std::vector<Value>& values) {
  if (!progress_.plan.format.fields[field].long_range || planned_long_.size() != shape.cells()) {
    return false;
  }
  values.resize(shape.cells());
  std::ranges::transform(std::exchange(planned_long_, {}), values.begin(), format::long_symbol);
  return true;
}

void RandomStrategy::note_array(FieldId field, Shape shape) {
  if (!progress_.plan.fields[field].is_cut_from) return;
  arrays_.resize(progress_.plan.fields.size());
  const std::size_t begin = progress_.input.columns[field].size();
  // A line that is made again takes the place of those that were undone.
  std::vector<Span>& arrays = arrays_[field];
  while (!arrays.empty() && arrays.back().end > begin) arrays.pop_back();
  arrays.push_back({begin, begin + shape.cells()});
}

bool RandomStrategy::cut_from_earlier(FieldId field, Shape shape, std::vector<Value>& values) {
  const std::vector<FieldId>& alike = progress_.plan.fields[field].alike;
  if (alike.empty() || arrays_.empty()) return false;
  const FieldId other = dice_.pick(alike);
  const std::vector<Span>& arrays = arrays_[other];
  const std::size_t earlier = arrays.size() - (other == field ? 1 : 0);
  if (earlier == 0) return false;
  const Span source = arrays[dice_.below(earlier)];
  const std::span<const Value> column = progress_.input.columns[other];
  if (source.end > column.size()) return false;
  values.resize(shape.cells());
  cut_from(column.subspan(source.begin, source.size()), values, dice_);
  return true;
}

void RandomStrategy::forget_arrays(BlockId block) {
  if (progress_.plan.blocks[block].is_test) arrays_.clear();
}

Range RandomStrategy::part_within_size(Range range) const {
  return {range.low, clamp_to(range, Wide{range.low} + sizing_.size() - 1)};
}

Range RandomStrategy::usual_part(FieldId field, Range range) {
  const bool narrows = progress_.plan.fields[field].sizes_tables && !dice_.one_in(kWideTableOneIn);
  return narrows ? part_within_size(range) : range;
}

Range RandomStrategy::listed_part(FieldId field, Range range) {
  const std::vector<format::ListedRange>& listed = progress_.plan.format.fields[field].listed;
  if (listed.size() < 2) return range;
  const Range ends = current_bounds(listed[dice_.below(listed.size())], progress_.current);
  const Range part{std::max(range.low, ends.low), std::min(range.high, ends.high)};
  return is_empty(part) ? range : part;
}

void RandomStrategy::draft(FieldId field, Range range, Shape shape, std::vector<Value>& values) {
  const FieldPlan& planned = progress_.plan.fields[field];
  range = sizing_.under_ceiling(field, range);
  note_array(field, shape);
  if (take_heads(field, values) || take_long(field, shape, values)) return;
  if (planned.may_be_tail && dice_.one_in(kGraphOneIn)) {
    return draft_tails(field, pick_graph_shape(dice_), range, shape.cells(), values);
  }
  if (draft_word(field, range, shape, values)) return;
  if (!planned.alike.empty() && dice_.one_in(kCutArrayOneIn) &&
      cut_from_earlier(field, shape, values)) {
    return;
  }
  draft_run(field, range, shape, values);
}

// In some tests all strings are over the same two or three letters, and overlap.
bool RandomStrategy::draft_word(FieldId field, Range range, Shape shape,
                                std::vector<Value>& values) {
  constexpr std::size_t kWordsOneIn = 3;
  const format::Field& declared = progress_.plan.format.fields[field];
  if (declared.alphabet.size() < 2 || declared.dimensions.size() != 1 || declared.long_range)
    return false;
  Dice of_test(~shared_seed_);
  if (!of_test.one_in(kWordsOneIn)) return false;
  if (!dice_.one_in(4) && cut_from_earlier(field, shape, values)) return true;
  std::vector<Value> letters(of_test.one_in(3) ? 3 : 2);
  const Value first = of_test.one_in(2) ? range.low : uniform(of_test, range);
  for (std::size_t i = 0; i < letters.size(); ++i)
    letters[i] = above(range.low, (span_of({range.low, first}) + i) % (span_of(range) + 1));
  dice_.shuffle(letters);
  values.resize(shape.cells());
  if (dice_.one_in(3)) {
    for (Value& value : values) value = dice_.pick(letters);
  } else {
    fill_self_similar(values, pick_similarity(dice_), letters, dice_);
  }
  return true;
}

void RandomStrategy::draft_run(FieldId field, Range range, Shape shape,
                               std::vector<Value>& values) {
  const FieldPlan& planned = progress_.plan.fields[field];
  const std::size_t count = shape.cells();
  const bool plain = style_of(field).plain;
  const Order order = plain ? Order::as_drawn : pick_order(dice_, planned.distinct);
  const bool roomy = span_of(range) >= count - 1;
  const bool crowded = span_of(range) / 2 < count;
  if (roomy && (planned.distinct ? crowded || dice_.one_in(2)
                                 : !plain && dice_.one_in(kAllDifferentOneIn))) {
    const Value start = draw_number(style_of(field).magnitude, range, surroundings(field), dice_);
    const std::uint64_t gap = dice_.one_in(2) ? 1 : dice_.logarithmic(span_of(range));
    values = rising_values(count, range, start, gap, dice_);
    if (!sorts_first(order) && (planned.distinct || dice_.one_in(2))) dice_.shuffle(values);
  } else {
    draw_values(field, range, count, values);
  }
  arrange(values, order, shape.columns, dice_);
  if (!plain && !planned.distinct && dice_.one_in(kOutlierOneIn)) {
    const std::size_t places[] = {0, count - 1, dice_.below(count), dice_.below(count)};
    values[dice_.pick(places)] = another(field, range);
  }
}

Value RandomStrategy::wish(FieldId field, Range range, Shape /*shape*/, std::size_t /*cell*/) {
  const FieldPlan& planned = progress_.plan.fields[field];
  if (planned.use == Use::count) return count(field, range, style_of(field).aim);
  range = listed_part(field, sizing_.under_ceiling(field, range));
  if (planned.use == Use::universe &&
      !dice_.one_in(planned.sizes_tables ? kWideTableOneIn : kWideUniverseOneIn)) {
    return aimed_count(field, part_within_size(range), CountAim::mixed);
  }
  if (planned.use == Use::symbol) return uniform(dice_, range);
  // Bounds that follow a count or another value are narrow, and all of their inside matters.
  const bool narrow = span_of(range) <= 2 * static_cast<std::uint64_t>(sizing_.size());
  const Style& style = style_of(field);
  if (narrow && style.plain) return uniform(dice_, range);
  return draw_number(style.magnitude, range, surroundings(field), dice_);
}

Value RandomStrategy::another(FieldId field, Range range) {
  if (progress_.plan.fields[field].use == Use::count) return count(field, range, CountAim::mixed);
  range = listed_part(field, sizing_.under_ceiling(field, range));
  if (progress_.plan.fields[field].use == Use::symbol || dice_.one_in(3))
    return uniform(dice_, range);
  return draw_number({.kind = Magnitude::Kind::mixed}, range, surroundings(field), dice_);
}

std::optional<Value> RandomStrategy::instead_of_bound(FieldId field, Range range) {
  if (dice_.one_in(3)) return std::nullopt;
  return another(field, range);
}

std::vector<Edge> RandomStrategy::edges(const format::Graph& graph, Range vertices, Shape shape) {
  vertices = sizing_.under_ceiling(graph.fields[0], vertices);
  return sketch_graph(pick_graph_shape(dice_), last_vertex_of(vertices), shape.cells(), dice_);
}

Value RandomStrategy::count(FieldId field, Range range, CountAim aim) {
  range = listed_part(field, sizing_.counts(field, range, share_));
  if (progress_.plan.fields[field].counts_digits) {
    Dice own(style_of(field).weights_seed);
    return plan_long(field, range, pick_long_shape(own.one_in(2) ? own : dice_));
  }
  // With few tests each can be large; two are enough for state to leak from one to the next.
  if (progress_.plan.fields[field].counts_tests && !dice_.one_in(kManyTestsOneIn)) {
    constexpr Value kFewTests[] = {1, 1, 1, 2, 2, 3};
    return clamp_to(range, dice_.pick(kFewTests));
  }
  return aimed_count(field, range, aim);
}

RandomStrategy::CountAim RandomStrategy::pick_aim() {
  constexpr Weighted<CountAim> kOdds[] = {{CountAim::least, 2},       {CountAim::small, 3},
                                          {CountAim::any, 9},         {CountAim::large, 3},
                                          {CountAim::largest, 5},     {CountAim::notable, 1},
                                          {CountAim::like_earlier, 1}};
  return pick_weighted(kOdds, dice_);
}

Value RandomStrategy::aimed_count(FieldId field, Range range, CountAim aim) {
  switch (aim == CountAim::mixed ? pick_aim() : aim) {
    case CountAim::least: return range.low;
    case CountAim::small: return above(range.low, dice_.logarithmic(span_of(range)));
    case CountAim::large: return uniform(dice_, {middle_of(range), range.high});
    case CountAim::largest: return range.high;
    case CountAim::notable: return clamp_to(range, notable_count(range, scale_.landmarks, dice_));
    case CountAim::like_earlier:
      if (field > 0) return clamp_to(range, progress_.current[field - 1]);
      break;
    default: break;
  }
  return uniform(dice_, range);
}

}  // namespace refute::generators
