#include "generators/rules/edge_corrector.h"

#include <numeric>

#include "generators/rules/backbone.h"
#include "generators/rules/bipartition.h"
#include "generators/rules/key_set.h"
#include "support/disjoint_sets.h"

namespace refute::generators {
namespace {

// Draws for one edge. Unless the graph is dense, each succeeds at least one time in four.
constexpr int kEdgeTries = 256;
// Edges between asking for a slot of the table and using it: enough to hide a miss of the cache.
constexpr std::size_t kLookahead = 16;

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
    if (graph_.acyclic && !forest_ && !is_one_way()) rank_vertices();
    if (graph_.bipartite) sides_.emplace(edges_, vertices_, pairs_needed(), dice_);
    if (graph_.max_degree) {
      degrees_.resize(vertices_);
      open_.resize(vertices_);
      std::iota(open_.begin(), open_.end(), 0);
    }
    if (graph_.promises_paths() && !put_backbone()) return false;
    keep_what_fits();
    if (graph_.connected) make_room_to_connect();
    if (forest_ || graph_.connected) join_components();
    if (graph_.connected && components_.count() > 1) return false;
    for (const std::size_t index : spares_) {
      if (graph_.max_degree && !put(index, edges_[index])) holes_.push_back(index);
    }
    return fill_holes();
  }

 private:
  bool permits(Edge edge) const { return !demands_.permits || demands_.permits(edge); }

  bool joins_nothing(Edge edge) { return components_.find(edge.from) == components_.find(edge.to); }

  // Bounds such as `v in u + 1..n` leave no cycle to fear.
  bool is_one_way() const {
    return permits({0, demands_.last_vertex}) != permits({demands_.last_vertex, 0});
  }

  // No edge will lead into the source's rank from below, unless a path is all that is asked.
  void rank_vertices() {
    ranks_ = topological_ranks(edges_, vertices_);
    const std::optional<Value>& source = demands_.source;
    const std::optional<Value>& target = demands_.target;
    if (source && target) {
      if (ranks_[*source] > ranks_[*target]) std::swap(ranks_[*source], ranks_[*target]);
    } else if (source) {
      ranks_[*source] = -1;
    } else if (target) {
      ranks_[*target] = demands_.last_vertex + 1;
    }
  }

  // Of vertices on different sides.
  std::size_t pairs_needed() const {
    // A cycle passes as many vertices of one side as of the other.
    if (graph_.strongly_connected && edges_.size() + 2 < 2 * vertices_) return SIZE_MAX;
    if (graph_.max_degree) {
      const std::size_t side = std::min(vertices_ / 2, edges_.size() / *graph_.max_degree + 1);
      return std::max(side * (vertices_ - side), graph_.simple ? edges_.size() : 0);
    }
    if (!graph_.simple) return std::min<std::size_t>(edges_.size(), 1);
    const bool both_ways = graph_.directed && !graph_.acyclic && !is_one_way();
    return both_ways ? (edges_.size() + 1) / 2 : edges_.size();
  }

  bool runs_right(Edge edge) const {
    return permits(edge) && (ranks_.empty() || ranks_[edge.from] < ranks_[edge.to]);
  }

  bool put_backbone() {
    const BackboneDemands asked{demands_, [this](Edge edge) { return runs_right(edge); }, ranks_,
                                sides_ ? &*sides_ : nullptr};
    std::optional<std::vector<bool>> laid = lay_backbone(edges_, asked, dice_);
    if (!laid) return false;
    in_backbone_ = std::move(*laid);
    for (std::size_t index = 0; index < edges_.size(); ++index) {
      if (in_backbone_[index] && !put(index, edges_[index])) holes_.push_back(index);
    }
    return true;
  }

  bool has_room(Value vertex, Value more) const {
    return !graph_.max_degree || degrees_[vertex] + more <= *graph_.max_degree;
  }

  RowKey key_of(Edge edge) const {
    const bool turned = !graph_.directed && edge.from > edge.to;
    return RowKey().add(turned ? edge.to : edge.from).add(turned ? edge.from : edge.to);
  }

  // Puts the edge, perhaps turned round, at `index`, if it breaks nothing.
  bool put(std::size_t index, Edge edge) {
    if (edge.from == edge.to && (graph_.simple || graph_.acyclic)) return false;
    if (forest_ && joins_nothing(edge)) return false;
    if (sides_ && !sides_->separates(edge)) return false;
    if (!has_room(edge.from, edge.from == edge.to ? 2 : 1) || !has_room(edge.to, 1)) return false;
    if (!runs_right(edge)) {
      std::swap(edge.from, edge.to);
      if (!runs_right(edge)) return false;
    }
    if (graph_.simple && !forest_ && !seen_.insert(key_of(edge))) return false;
    if (forest_ || graph_.connected) components_.join(edge.from, edge.to);
    if (graph_.max_degree) {
      ++degrees_[edge.from];
      ++degrees_[edge.to];
    }
    edges_[index] = edge;
    return true;
  }

  bool fill_hole(Edge edge) {
    if (!put(holes_.back(), edge)) return false;
    holes_.pop_back();
    return true;
  }

  // Moves an end that is full to the earliest vertex that is not, so a star becomes a full tree.
  void relieve_ends(std::size_t index) {
    for (Value* end : {&edges_[index].from, &edges_[index].to}) {
      while (!has_room(*end, 1) && full_ends_ < 2 * index) {
        const Edge earlier = edges_[full_ends_ / 2];
        *end = full_ends_ % 2 == 0 ? earlier.from : earlier.to;
        if (!has_room(*end, 1)) ++full_ends_;
      }
    }
  }

  void keep_what_fits() {
    for (std::size_t index = 0; index < edges_.size(); ++index) {
      if (graph_.simple && index + kLookahead < edges_.size())
        seen_.prefetch(key_of(edges_[index + kLookahead]));
      if (!in_backbone_.empty() && in_backbone_[index]) continue;
      // A neighbouring vertex keeps the shape of the graph, which a random edge would not.
      if (sides_ && !sides_->separates(edges_[index]))
        edges_[index].to = (edges_[index].to + 1) % static_cast<Value>(vertices_);
      if (graph_.max_degree) relieve_ends(index);
      const bool spare = graph_.connected && joins_nothing(edges_[index]);
      // Under a greatest degree, a spare waits until the components are joined.
      if (!(spare && graph_.max_degree) && !put(index, edges_[index])) {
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
      for (int attempt = 0; attempt < kEdgeTries && has_room(vertex, 1); ++attempt) {
        if (holes_.empty() || components_.count() == 1) return;
        const Edge edge{any_partner(vertex), vertex};
        if (!joins_nothing(edge) && fill_hole(edge) && !graph_.max_degree) break;
      }
    }
  }

  bool fill_holes() {
    if (holes_.empty()) return true;
    const Wide pairs = sides_ ? 2 * Wide{sides_->pairs()} : Wide{vertices_} * vertices_;
    if (graph_.simple && pairs <= Wide{edges_.size()} * 4) return fill_from_all_pairs();
    for (int misses = 0; !holes_.empty() && misses < kEdgeTries;) {
      const Value from = any_vertex();
      misses = fill_hole({from, any_partner(from)}) ? 0 : misses + 1;
    }
    return holes_.empty();
  }

  bool fill_from_all_pairs() {
    std::vector<Edge> pairs;
    for (Value from = 0; from <= demands_.last_vertex; ++from) {
      if (sides_) {
        for (const Value to : sides_->opposite(from)) pairs.push_back({from, to});
      } else {
        for (Value to = 0; to <= demands_.last_vertex; ++to) pairs.push_back({from, to});
      }
    }
    dice_.shuffle(pairs);
    for (; !pairs.empty() && !holes_.empty(); pairs.pop_back()) fill_hole(pairs.back());
    return holes_.empty();
  }

  // One that has room for an edge, if there is any.
  Value any_vertex() {
    while (!open_.empty()) {
      Value& drawn = open_[dice_.below(open_.size())];
      if (has_room(drawn, 1)) return drawn;
      drawn = open_.back();
      open_.pop_back();
    }
    return uniform(dice_, {0, demands_.last_vertex});
  }

  Value any_partner(Value vertex) {
    if (!sides_ || graph_.max_degree) return any_vertex();
    return sides_->opposite(vertex).empty() ? vertex : dice_.pick(sides_->opposite(vertex));
  }

  std::vector<Edge>& edges_;
  const EdgeDemands& demands_;
  const format::Graph& graph_;
  Dice& dice_;
  std::size_t vertices_;
  bool forest_;
  DisjointSets components_;
  KeySet seen_;
  std::vector<Value> ranks_;
  std::optional<Bipartition> sides_;
  std::vector<std::uint32_t> degrees_;
  std::size_t full_ends_ = 0;        // so many of the first edges' ends have the greatest degree
  std::vector<Value> open_;          // the vertices that may be below the greatest degree
  std::vector<bool> in_backbone_;    // by edge; empty if there is none
  std::vector<std::size_t> holes_;   // edges to replace
  std::vector<std::size_t> spares_;  // edges that the components can do without
};

// With far more vertices than edges, works on the vertices in use and on as many others.
bool correct_among_few(std::vector<Edge>& edges, EdgeDemands demands, Dice& dice) {
  std::vector<Value> labels{0, demands.last_vertex, demands.source.value_or(0),
                            demands.target.value_or(0)};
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
  if (demands.source) demands.source = index_of(*demands.source);
  if (demands.target) demands.target = index_of(*demands.target);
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
  // A backbone knows nothing of degrees, so it is sought among edges that keep to them.
  if (demands.graph.max_degree && demands.graph.promises_paths()) {
    format::Graph pathless = demands.graph;
    pathless.source.reset();
    pathless.target.reset();
    pathless.strongly_connected = false;
    if (!correct_edges(edges, {pathless, demands.last_vertex, demands.permits}, dice)) return false;
  }
  const bool needs_tables = demands.graph.acyclic || demands.graph.bipartite ||
                            demands.graph.max_degree || demands.graph.promises_paths();
  if (needs_tables && demands.last_vertex > kFewVertices + 4 * std::ssize(edges)) {
    return correct_among_few(edges, demands, dice);
  }
  return EdgeCorrector(edges, demands, dice).run();
}

}  // namespace refute::generators
