#include "generators/rules/edge_corrector.h"

#include <numeric>

#include "generators/rules/key_set.h"
#include "support/disjoint_sets.h"

namespace refute::generators {
namespace {

// Draws for one edge. Unless the graph is dense, each succeeds at least one time in four.
constexpr int kEdgeTries = 256;

// Ranks in which all the edges of an acyclic graph rise, and most of any other's.
std::vector<Value> topological_ranks(const std::vector<Edge>& edges, std::size_t vertices) {
  constexpr std::size_t kNone = SIZE_MAX;
  std::vector<std::size_t> first_out(vertices, kNone);
  std::vector<std::size_t> next_out(edges.size());
  for (std::size_t i = 0; i < edges.size(); ++i) {
    next_out[i] = std::exchange(first_out[edges[i].from], i);
  }
  std::vector<Value> ranks(vertices);
  std::vector<bool> visited(vertices);
  std::vector<Value> path;
  auto rank = static_cast<Value>(vertices);
  for (auto start = static_cast<Value>(vertices); start-- > 0;) {
    if (!visited[start]) path.push_back(start);
    while (!path.empty()) {
      const Value vertex = path.back();
      visited[vertex] = true;
      if (const std::size_t out = first_out[vertex]; out != kNone) {
        first_out[vertex] = next_out[out];
        if (!visited[edges[out].to]) path.push_back(edges[out].to);
      } else {
        ranks[vertex] = --rank;
        path.pop_back();
      }
    }
  }
  return ranks;
}

class EdgeCorrector {
 public:
  EdgeCorrector(std::vector<Edge>& edges, const EdgeDemands& demands, Dice& dice)
      : edges_(edges),
        demands_(demands),
        graph_(demands.graph),
        dice_(dice),
        vertices_(static_cast<std::size_t>(demands.last_vertex) + 1),
        forest_(graph_.is_forest()),
        components_(forest_ || graph_.connected ? vertices_ : 0) {}

  bool run() {
    if (graph_.simple && !forest_) seen_.reserve(edges_.size());
    if (graph_.acyclic && graph_.directed && !is_one_way()) {
      ranks_ = topological_ranks(edges_, vertices_);
    }
    keep_what_fits();
    if (graph_.connected) make_room_to_connect();
    if (forest_ || graph_.connected) join_components();
    if (graph_.connected && components_.count() > 1) return false;
    return fill_holes();
  }

 private:
  bool permits(Edge edge) const { return !demands_.permits || demands_.permits(edge); }

  bool joins_nothing(Edge edge) { return components_.find(edge.from) == components_.find(edge.to); }

  // Bounds such as `v in u + 1..n` leave no cycle to fear.
  bool is_one_way() const {
    return permits({0, demands_.last_vertex}) != permits({demands_.last_vertex, 0});
  }

  // Puts the edge, perhaps turned round, at `index`, if it breaks nothing.
  bool put(std::size_t index, Edge edge) {
    if (edge.from == edge.to && (graph_.simple || graph_.acyclic)) return false;
    if (forest_ && joins_nothing(edge)) return false;
    const auto runs_right = [&] {
      return permits(edge) && (ranks_.empty() || ranks_[edge.from] < ranks_[edge.to]);
    };
    if (!runs_right()) {
      std::swap(edge.from, edge.to);
      if (!runs_right()) return false;
    }
    if (graph_.simple && !forest_) {
      const bool turned = !graph_.directed && edge.from > edge.to;
      const RowKey key =
          RowKey().add(turned ? edge.to : edge.from).add(turned ? edge.from : edge.to);
      if (!seen_.insert(key)) return false;
    }
    if (forest_ || graph_.connected) components_.join(edge.from, edge.to);
    edges_[index] = edge;
    return true;
  }

  bool fill_hole(Edge edge) {
    if (!put(holes_.back(), edge)) return false;
    holes_.pop_back();
    return true;
  }

  void keep_what_fits() {
    for (std::size_t index = 0; index < edges_.size(); ++index) {
      const bool spare = graph_.connected && joins_nothing(edges_[index]);
      if (!put(index, edges_[index])) {
        holes_.push_back(index);
      } else if (spare) {
        spares_.push_back(index);
      }
    }
  }

  void make_room_to_connect() {
    while (holes_.size() + 1 < components_.count() && !spares_.empty()) {
      std::swap(spares_[dice_.below(spares_.size())], spares_.back());
      holes_.push_back(spares_.back());
      spares_.pop_back();
    }
  }

  // Ties vertices, in a random order, to earlier ones; then the rest to any that will have them.
  void join_components() {
    if (holes_.empty() || components_.count() == 1) return;
    std::vector<Value> order(vertices_);
    std::iota(order.begin(), order.end(), 0);
    dice_.shuffle(order);
    for (std::size_t i = 1; i < vertices_ && !holes_.empty(); ++i) {
      const Edge edge{order[dice_.below(i)], order[i]};
      if (!joins_nothing(edge)) fill_hole(edge);
    }
    for (const Value vertex : order) {
      for (int attempt = 0; attempt < kEdgeTries; ++attempt) {
        if (holes_.empty() || components_.count() == 1) return;
        const Edge edge{any_vertex(), vertex};
        if (!joins_nothing(edge) && fill_hole(edge)) break;
      }
    }
  }

  bool fill_holes() {
    if (holes_.empty()) return true;
    if (graph_.simple && Wide{vertices_} * vertices_ <= Wide{edges_.size()} * 4) {
      return fill_from_all_pairs();
    }
    for (int misses = 0; !holes_.empty() && misses < kEdgeTries;) {
      misses = fill_hole({any_vertex(), any_vertex()}) ? 0 : misses + 1;
    }
    return holes_.empty();
  }

  bool fill_from_all_pairs() {
    std::vector<Edge> pairs;
    for (Value from = 0; from <= demands_.last_vertex; ++from) {
      for (Value to = 0; to <= demands_.last_vertex; ++to) pairs.push_back({from, to});
    }
    dice_.shuffle(pairs);
    for (; !pairs.empty() && !holes_.empty(); pairs.pop_back()) fill_hole(pairs.back());
    return holes_.empty();
  }

  Value any_vertex() { return uniform(dice_, {0, demands_.last_vertex}); }

  std::vector<Edge>& edges_;
  const EdgeDemands& demands_;
  const format::Graph& graph_;
  Dice& dice_;
  std::size_t vertices_;
  bool forest_;
  DisjointSets components_;
  KeySet seen_;
  std::vector<Value> ranks_;
  std::vector<std::size_t> holes_;   // edges to replace
  std::vector<std::size_t> spares_;  // edges that the components can do without
};

// With far more vertices than edges, works on the vertices in use and on as many others.
bool correct_among_few(std::vector<Edge>& edges, EdgeDemands demands, Dice& dice) {
  std::vector<Value> labels{0, demands.last_vertex};
  for (const Edge edge : edges) {
    labels.insert(labels.end(), {edge.from, edge.to, uniform(dice, {0, demands.last_vertex}),
                                 uniform(dice, {0, demands.last_vertex})});
  }
  std::ranges::sort(labels);
  labels.erase(std::unique(labels.begin(), labels.end()), labels.end());
  const auto index_of = [&](Value label) {
    return std::ranges::lower_bound(labels, label) - labels.begin();
  };
  const auto labelled = [&](Edge edge) { return Edge{labels[edge.from], labels[edge.to]}; };
  for (Edge& edge : edges) edge = {index_of(edge.from), index_of(edge.to)};
  demands.last_vertex = std::ssize(labels) - 1;
  if (demands.permits) {
    demands.permits = [&, permits = demands.permits](Edge edge) { return permits(labelled(edge)); };
  }
  const bool corrected = EdgeCorrector(edges, demands, dice).run();
  for (Edge& edge : edges) edge = labelled(edge);
  return corrected;
}

}  // namespace

bool correct_edges(std::vector<Edge>& edges, const EdgeDemands& demands, Dice& dice) {
  constexpr Value kFewVertices = 4096;  // tables of this many cost less than relabelling
  const Range vertices{0, demands.last_vertex};
  for (Edge& edge : edges) edge = {clamp_to(vertices, edge.from), clamp_to(vertices, edge.to)};
  if (demands.graph.connected && demands.last_vertex > std::ssize(edges)) return false;
  if (demands.graph.acyclic && demands.last_vertex > kFewVertices + 4 * std::ssize(edges)) {
    return correct_among_few(edges, demands, dice);
  }
  return EdgeCorrector(edges, demands, dice).run();
}

}  // namespace refute::generators
