#include "generators/shapes/graphs.h"

#include <cmath>
#include <numeric>

namespace refute::generators {
namespace {

// Plain random graphs lead, as each special shape finds only the few faults that need it.
constexpr Weighted<TreeShape> kTreeOdds[] = {{TreeShape::random, 6},      {TreeShape::path, 2},
                                             {TreeShape::star, 1},        {TreeShape::deep, 3},
                                             {TreeShape::caterpillar, 1}, {TreeShape::binary, 1},
                                             {TreeShape::broom, 1},       {TreeShape::spider, 1},
                                             {TreeShape::hubs, 1},        {TreeShape::none, 9}};

constexpr Weighted<Filling> kFillingOdds[] = {
    {Filling::uniform, 9},   {Filling::local, 2},   {Filling::clique, 1},
    {Filling::bipartite, 2}, {Filling::islands, 2}, {Filling::hub, 1},
    {Filling::lattice, 1},   {Filling::repeats, 2}, {Filling::cycle, 1}};

constexpr Weighted<Turning> kTurningOdds[] = {
    {Turning::none, 3}, {Turning::all, 1}, {Turning::random, 4}};

Value root_of(Value number) { return static_cast<Value>(std::sqrt(static_cast<double>(number))); }

// The index-th edge of the filling, after `earlier`. It may lie a little outside the graph.
Edge filling_edge(Filling filling, Value last, Value index, Value branching,
                  const std::vector<Edge>& earlier, Dice& dice) {
  const Value any = uniform(dice, {0, last});
  switch (filling) {
    case Filling::uniform: break;
    case Filling::local:
      return {any, clamp_to({0, last}, Wide{any} + uniform(dice, {1, branching}))};
    case Filling::backward:
      return {any, std::max<Value>(0, any - uniform(dice, {1, 2 * branching}))};
    case Filling::clique: {
      const Value top = (1 + root_of(8 * index + 1)) / 2;
      return {index - top * (top - 1) / 2, top};
    }
    case Filling::bipartite:
      return {uniform(dice, {0, last / 2}), uniform(dice, {std::min(last, last / 2 + 1), last})};
    case Filling::islands: {
      const Value width = last / branching + 1;
      const Value first = any - any % width;
      return {any, uniform(dice, cut_to({0, last}, first, Wide{first} + width - 1))};
    }
    case Filling::hub: return {uniform(dice, {0, std::min(last, branching - 2)}), any};
    case Filling::lattice: return {index, index + root_of(last) + 1};
    case Filling::repeats:
      if (dice.one_in(4)) return {any, any};
      if (!earlier.empty() && dice.one_in(2)) return earlier[dice.below(earlier.size())];
      break;
    case Filling::cycle:
      if (index == 0) return {last, 0};
      break;
  }
  return {any, uniform(dice, {0, last})};
}

void relabel(std::vector<Edge>& edges, Value last, Dice& dice) {
  // With far more vertices than edges, a table of labels would outweigh the graph.
  constexpr Value kFewLabels = 256;
  if (last > kFewLabels + 4 * std::ssize(edges)) {
    const Wide shift = uniform(dice, {0, last});
    const auto moved = [&](Value vertex) {
      return static_cast<Value>((vertex + shift) % (last + 1));
    };
    for (Edge& edge : edges) edge = {moved(edge.from), moved(edge.to)};
    return;
  }
  std::vector<Value> labels(static_cast<std::size_t>(last) + 1);
  std::iota(labels.begin(), labels.end(), 0);
  dice.shuffle(labels);
  for (Edge& edge : edges) edge = {labels[edge.from], labels[edge.to]};
}

}  // namespace

GraphShape pick_graph_shape(Dice& dice) {
  return {.tree = pick_weighted(kTreeOdds, dice),
          .filling = pick_weighted(kFillingOdds, dice),
          .relabelled = dice.one_in(2),
          .shuffled = dice.one_in(2),
          .turning = pick_weighted(kTurningOdds, dice)};
}

Value parent_in(TreeShape shape, Value vertex, Value vertices, Value branching, Dice& dice) {
  const Value spine = vertices / 2;
  switch (shape) {
    case TreeShape::path: return vertex - 1;
    case TreeShape::star: return 0;
    case TreeShape::deep:
      return uniform(dice, {std::max<Value>(0, vertex - branching), vertex - 1});
    case TreeShape::binary: return (vertex - 1) / 2;
    case TreeShape::caterpillar: return vertex <= spine ? vertex - 1 : uniform(dice, {0, spine});
    case TreeShape::broom: return std::min(vertex - 1, spine);
    case TreeShape::spider: return std::max<Value>(0, vertex - branching);
    case TreeShape::hubs: return uniform(dice, {0, std::min(vertex, branching) - 1});
    default: return uniform(dice, {0, vertex - 1});
  }
}

std::vector<Edge> sketch_graph(const GraphShape& shape, Value last_vertex, std::size_t count,
                               Dice& dice) {
  std::vector<Edge> edges;
  edges.reserve(count);
  const Value branching = uniform(dice, {2, 4});
  const Value spanned =
      shape.tree == TreeShape::none ? 0 : std::min(last_vertex, static_cast<Value>(count));
  for (Value vertex = 1; vertex <= spanned; ++vertex) {
    edges.push_back({parent_in(shape.tree, vertex, spanned + 1, branching, dice), vertex});
  }
  for (Value index = 0; edges.size() < count; ++index) {
    const Edge edge = filling_edge(shape.filling, last_vertex, index, branching, edges, dice);
    const bool inside = edge.from <= last_vertex && edge.to <= last_vertex;
    edges.push_back(inside ? edge : filling_edge(Filling::uniform, last_vertex, 0, 0, edges, dice));
  }
  if (shape.relabelled) relabel(edges, last_vertex, dice);
  if (shape.shuffled) dice.shuffle(edges);
  for (Edge& edge : edges) {
    if (shape.turning == Turning::all || (shape.turning == Turning::random && dice.one_in(2))) {
      std::swap(edge.from, edge.to);
    }
  }
  return edges;
}

}  // namespace refute::generators
