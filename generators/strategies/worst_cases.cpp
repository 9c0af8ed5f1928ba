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
    {.numbers = Extreme::alternating,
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
    {.numbers = Extreme::primes,
     .singles = Level::composite,
     .graph = {TreeShape::hubs, Filling::hub}},
    {.numbers = Extreme::composites,
     .pairs_as_edges = false,
     .graph = {TreeShape::deep, Filling::local}},
};

Extreme any_extreme(Dice& dice) { return static_cast<Extreme>(dice.below(kExtremeCount)); }

Pattern any_pattern(Dice& dice) {
  constexpr Extreme kOfSymbols[] = {Extreme::random,   Extreme::constant,    Extreme::constant,
                                    Extreme::dominant, Extreme::alternating, Extreme::two_values,
                                    Extreme::halves,   Extreme::half_dense,  Extreme::ascending};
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
  return {.tests = dice.pick(kTestShares),
          .counts = dice.pick(kCountShares),
          .dense_graph = dice.one_in(4),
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
