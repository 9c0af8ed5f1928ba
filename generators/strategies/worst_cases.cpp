#include "generators/strategies/worst_cases.h"

namespace refute::generators {
namespace {

constexpr int kMiddle = Pattern::kMiddleSymbol;

constexpr WorstCase kWorstCases[] = {
    {.graph = {.relabelled = true, .shuffled = true, .turning = Turning::random}},
    {.counts = Share::least,
     .numbers = Extreme::maximum,
     .strings = {Extreme::constant, 0},
     .grids = {Extreme::constant, 0},
     .graph = {TreeShape::path, Filling::local}},
    {.numbers = Extreme::ascending,
     .singles = Level::middle,
     .strings = {Extreme::constant, kMiddle},
     .grids = {Extreme::halves, 0, 1},
     .kinds = {Extreme::dominant, -1},
     .graph = {TreeShape::star, Filling::hub}},
    {.counts = Share::least,
     .numbers = Extreme::descending,
     .singles = Level::middle,
     .strings = {Extreme::alternating, 0, 1},
     .grids = {Extreme::constant, -1},
     .kinds = {Extreme::dominant, 0},
     .graph = {TreeShape::path, Filling::cycle, false, false, Turning::all}},
    {.tests = Share::all,
     .counts = Share::all,
     .dense_graph = true,
     .numbers = Extreme::near_maximum,
     .singles = Level::random,
     .wide_intervals = false,
     .strings = {Extreme::constant, -1},
     .graph = {TreeShape::deep, Filling::uniform, true, true, Turning::random}},
    {.numbers = Extreme::minimum,
     .singles = Level::prime,
     .pairs_as_edges = false,
     .strings = {Extreme::halves, 0, 1},
     .grids = {Extreme::halves, 1, 0},
     .kinds = {Extreme::halves, 0, -1},
     .graph = {TreeShape::broom, Filling::lattice}},
    {.dense_graph = true,
     .numbers = Extreme::shuffled,
     .singles = Level::lowest,
     .strings = {Extreme::two_values, 0, 1},
     .grids = {Extreme::dominant, 0},
     .kinds = {Extreme::dominant, 1},
     .graph = {TreeShape::caterpillar, Filling::clique}},
    {.pattern_length = CountLevel::half,
     .numbers = Extreme::alternating,
     .singles = Level::random,
     .wide_intervals = false,
     .strings = {Extreme::constant, kMiddle},
     .grids = {Extreme::half_dense, 0},
     .kinds = {Extreme::alternating, 0, -1},
     .graph = {TreeShape::path, Filling::uniform, true, true, Turning::random}},
    {.counts = Share::all,
     .numbers = Extreme::mountain,
     .strings = {Extreme::dominant, 0},
     .grids = {Extreme::alternating, 0, 1},
     .kinds = {Extreme::dominant, 2},
     .graph = {TreeShape::binary, Filling::bipartite}},
    {.counts = Share::least,
     .numbers = Extreme::colliding,
     .singles = Level::middle,
     .strings = {Extreme::halves, -1, 0},
     .grids = {Extreme::constant, 1},
     .graph = {TreeShape::star, Filling::repeats, true, true, Turning::all}},
    {.tests = Share::even,
     .numbers = Extreme::two_values,
     .singles = Level::lowest,
     .strings = {Extreme::ascending},
     .grids = {Extreme::dominant, -1},
     .graph = {TreeShape::none, Filling::islands}},
    {.numbers = Extreme::constant,
     .singles = Level::middle,
     .strings = {Extreme::constant, 1},
     .grids = {Extreme::halves, 0, -1},
     .kinds = {Extreme::halves, -1, 0},
     .graph = {TreeShape::spider, Filling::local}},
    {.pattern_length = CountLevel::root,
     .cut = true,
     .numbers = Extreme::primes,
     .singles = Level::composite,
     .strings = {Extreme::fibonacci, 0, 1},
     .graph = {TreeShape::hubs, Filling::hub}},
    {.pattern_length = CountLevel::half,
     .numbers = Extreme::composites,
     .pairs_as_edges = false,
     .strings = {Extreme::last_differs, 0, 1},
     .graph = {TreeShape::deep, Filling::local}},
};

Extreme any_extreme(Dice& dice) { return static_cast<Extreme>(dice.below(kExtremeCount)); }

Pattern any_pattern(Dice& dice) {
  constexpr Extreme kOfSymbols[] = {
      Extreme::random,      Extreme::constant,     Extreme::constant,     Extreme::dominant,
      Extreme::alternating, Extreme::two_values,   Extreme::halves,       Extreme::half_dense,
      Extreme::ascending,   Extreme::last_differs, Extreme::self_similar, Extreme::self_similar};
  const auto any_symbol = [&] { return static_cast<int>(dice.below(Pattern::kMiddleSymbol)); };
  return {dice.pick(kOfSymbols), any_symbol(), any_symbol()};
}

}  // namespace

WorstCase worst_case_for(std::size_t variant, Dice& dice) {
  if (variant < std::size(kWorstCases)) return kWorstCases[variant];
  constexpr Share kTestShares[] = {Share::least, Share::least, Share::least,
                                   Share::least, Share::even,  Share::all};
  constexpr Share kCountShares[] = {Share::even, Share::even, Share::all, Share::least};
  constexpr Level kLevels[] = {Level::highest, Level::highest, Level::middle,   Level::lowest,
                               Level::random,  Level::prime,   Level::composite};
  constexpr Weighted<CountLevel> kCountOdds[] = {{CountLevel::largest, 12},
                                                 {CountLevel::half, 1},
                                                 {CountLevel::root, 1},
                                                 {CountLevel::notable, 2}};
  constexpr CountLevel kPatternLengths[] = {CountLevel::largest, CountLevel::half,
                                            CountLevel::root};
  // Every so many variants are random throughout.
  constexpr std::size_t kFreshEvery = 3;
  return {.tests = dice.pick(kTestShares),
          .counts = dice.pick(kCountShares),
          .dense_graph = dice.one_in(4),
          .count_level = pick_weighted(kCountOdds, dice),
          .pattern_length = dice.pick(kPatternLengths),
          .cut = dice.one_in(3),
          .fresh = (variant - std::size(kWorstCases)) % kFreshEvery == 0 || dice.one_in(8),
          .numbers = any_extreme(dice),
          .singles = dice.pick(kLevels),
          .wide_intervals = dice.one_in(2),
          .pairs_as_edges = !dice.one_in(3),
          .strings = any_pattern(dice),
          .grids = any_pattern(dice),
          .kinds = any_pattern(dice),
          .graph = pick_graph_shape(dice)};
}

FillStyle worst_fill_style(std::size_t variant) {
  // Their number shares no factor with that of the worst cases, so later variants pair them anew.
  constexpr FillStyle kStyles[] = {{Profile::random_walk},
                                   {Profile::grow_then_drain, Pick::oldest},
                                   {Profile::alternate},
                                   {Profile::grow},
                                   {Profile::grow_then_drain},
                                   {Profile::as_drawn},
                                   {Profile::plateau, Pick::oldest},
                                   {Profile::drain, Pick::oldest},
                                   {Profile::grow_then_drain, Pick::latest},
                                   {Profile::plateau, Pick::any, 2},
                                   {Profile::as_drawn, Pick::latest}};
  return kStyles[variant % std::size(kStyles)];
}

}  // namespace refute::generators
