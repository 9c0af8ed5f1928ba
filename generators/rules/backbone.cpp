#include "generators/rules/backbone.h"

#include <numeric>

#include "support/adjacency.h"

namespace refute::generators {
namespace {

// Draws for the other end of a new edge. With two sides and an order, one in four is right.
constexpr int kPartnerTries = 32;

// Grows a tree from a root. In a search against the edges, its steps lead from child to parent.
class BackboneLayer {
 public:
  BackboneLayer(std::vector<Edge>& edges, const BackboneDemands& demands, Dice& dice)
      : edges_(edges),
        demands_(demands),
        dice_(dice),
        directed_(demands.graph.graph.directed),
        vertices_(static_cast<std::size_t>(demands.graph.last_vertex) + 1),
        kept_(edges.size()) {}

  std::optional<std::vector<bool>> run() && {
    for (Edge& edge : edges_) {
      if (!demands_.runs_right(edge)) std::swap(edge.from, edge.to);
    }
    const std::optional<Value>& source = demands_.graph.source;
    const std::optional<Value>& target = demands_.graph.target;
    const bool laid = source && target ? lay_path(*source, *target)
                      : source         ? lay_tree(*source, false)
                      : target         ? lay_tree(*target, true)
                                       : lay_cycles();
    if (!laid || !replace_spare_edges()) return std::nullopt;
    return std::move(kept_);
  }

 private:
  using Index = std::uint32_t;
  static constexpr Index kNew = UINT32_MAX;

  // Along an edge, or along one that is not there yet.
  struct Step {
    Index from;
    Index to;
    Index edge;
  };

  bool lay_path(Value source, Value target) {
    start(source, false);
    grow(true, target);
    if (!reached_[target] && !attach(target)) return false;
    // A path over all the edges has no room for a new one, and so leaves out its last.
    std::vector<Step> path;
    for (auto step = steps_.rbegin(); step != steps_.rend(); ++step) {
      if (step->to == (path.empty() ? target : path.back().from)) path.push_back(*step);
    }
    if (path.size() > edges_.size()) {
      if (path.size() < 2) return false;
      path[1] = {path[1].from, path[0].to, kNew};
      path.erase(path.begin());
      if (!force(path[0].from, target)) return false;
    }
    for (const Step step : path) keep(step);
    return true;
  }

  bool lay_tree(Value root, bool against) {
    start(root, against);
    grow(true);
    if (order_.size() < vertices_) {
      for (const Value vertex : parents_first()) {
        if (reached_[vertex]) continue;
        if (!attach(vertex)) return false;
        grow(true);
      }
    }
    for (const Step step : steps_) keep(step);
    return true;
  }

  // Two trees, out of a vertex and into it, if the edges hold both.
  bool lay_cycles() {
    for (const bool against : {false, true}) {
      start(0, against);
      grow(false);
      if (order_.size() < vertices_) return lay_ears();
      for (const Step step : steps_) keep(step);
    }
    return true;
  }

  // Every strongly connected graph is a cycle, then paths that leave what is there and return to
  // it. Each of those takes one edge more than it has vertices.
  bool lay_ears() {
    if (edges_.size() < vertices_) return false;
    kept_.assign(edges_.size(), false);
    against_ = false;
    order_.resize(vertices_);
    std::iota(order_.begin(), order_.end(), 0);
    if (dice_.one_in(2)) dice_.shuffle(order_);
    std::size_t more_ears = dice_.logarithmic(std::min(edges_.size() - vertices_, vertices_));
    if (demands_.sides != nullptr) more_ears = 0;  // a side that runs out ends an ear
    for (std::size_t done = 1; done < vertices_;) {
      const std::size_t earlier = done;
      const std::optional<Value> first = partner_of(order_[done], earlier, true);
      Value tip = first.value_or(order_[0]);
      while (done < vertices_ && bring_forward(done, tip)) {
        added_.push_back({std::exchange(tip, order_[done]), order_[done]});
        ++done;
        const bool may_end = earlier > 1 || allows(tip, order_[0]);
        if (may_end && dice_.below(vertices_ - done + 1) < more_ears) break;
      }
      more_ears -= std::min<std::size_t>(more_ears, 1);
      std::optional<Value> last = partner_of(tip, earlier, false);
      if (!last && done > earlier + 1) {  // an odd cycle between two sides
        tip = added_.back().from;
        added_.pop_back();
        --done;
        last = partner_of(tip, earlier, false);
      }
      if (!last || done == earlier) return false;
      added_.push_back({tip, *last});
    }
    return true;
  }

  // Moves a vertex that may follow `tip` to that place in the order, from there or later.
  bool bring_forward(std::size_t place, Value tip) {
    for (int attempt = 0; attempt < kPartnerTries && !allows(tip, order_[place]); ++attempt) {
      std::swap(order_[place], order_[place + dice_.below(vertices_ - place)]);
    }
    return allows(tip, order_[place]);
  }

  void start(Value root, bool against) {
    against_ = against;
    exits_.emplace(vertices_, [&](auto add) {
      for (Index index = 0; index < edges_.size(); ++index) {
        const auto tail = static_cast<Index>(against ? edges_[index].to : edges_[index].from);
        const auto head = static_cast<Index>(against ? edges_[index].from : edges_[index].to);
        add(tail, Exit{head, index, 0});
        add(head, Exit{tail, index, 1});
      }
    });
    reached_.assign(vertices_, false);
    reached_[root] = true;
    order_ = {root};
    steps_.clear();
    turns_.clear();
    searched_ = 0;
  }

  // Follows the edges as they run, and turns one only when that leads no further.
  void grow(bool may_turn, std::optional<Value> goal = {}) {
    while (!goal || !reached_[*goal]) {
      if (searched_ < order_.size()) {
        const auto from = static_cast<Index>(order_[searched_++]);
        for (const Exit exit : exits_->of(from)) {
          if (reached_[exit.to] || !allows(from, exit.to)) continue;
          if (!directed_ || exit.turned == 0) {
            take({from, exit.to, exit.edge});
          } else if (may_turn) {
            turns_.push_back({from, exit.to, exit.edge});
          }
        }
      } else if (turns_.empty()) {
        return;
      } else {
        const Step step = turns_.back();
        turns_.pop_back();
        if (!reached_[step.to] && allows(step.from, step.to)) take(step);
      }
    }
  }

  void take(Step step) {
    reached_[step.to] = true;
    order_.push_back(step.to);
    steps_.push_back(step);
  }

  // By a new edge from a vertex that has been reached.
  bool attach(Value vertex) {
    const Value parent = partner_of(vertex, order_.size(), true).value_or(order_[0]);
    if (!force(parent, vertex)) return false;
    take({static_cast<Index>(parent), static_cast<Index>(vertex), kNew});
    return true;
  }

  // A vertex that has no step yet can change sides to allow one.
  bool force(Value parent, Value vertex) {
    if (demands_.sides != nullptr && !demands_.sides->separates({parent, vertex}))
      demands_.sides->move(vertex);
    return allows(parent, vertex);
  }

  // One of the first `count` of the order, from which a step may lead to the vertex, or the
  // reverse.
  std::optional<Value> partner_of(Value vertex, std::size_t count, bool as_parent) {
    for (int attempt = 0; attempt <= kPartnerTries; ++attempt) {
      const bool latest = attempt == kPartnerTries || (attempt == 0 && dice_.one_in(2));
      const Value other = order_[latest ? count - 1 : dice_.below(count)];
      if (as_parent ? allows(other, vertex) : allows(vertex, other)) return other;
    }
    return std::nullopt;
  }

  // The vertices in an order in which a step may lead to each from those before it.
  std::vector<Value> parents_first() {
    std::vector<Value> sorted(vertices_);
    std::iota(sorted.begin(), sorted.end(), 0);
    if (!demands_.ranks.empty()) {
      std::ranges::sort(sorted, {}, [&](Value vertex) { return demands_.ranks[vertex]; });
    }
    if (!demands_.runs_right(edge_for(sorted.front(), sorted.back()))) std::ranges::reverse(sorted);
    return sorted;
  }

  Edge edge_for(Value from, Value to) const { return against_ ? Edge{to, from} : Edge{from, to}; }

  bool allows(Value from, Value to) const {
    if (demands_.sides != nullptr && !demands_.sides->separates({from, to})) return false;
    return demands_.runs_right(edge_for(from, to)) ||
           (!directed_ && demands_.runs_right(edge_for(to, from)));
  }

  void keep(Step step) {
    const Edge edge = edge_for(step.from, step.to);
    if (step.edge == kNew) return added_.push_back(edge);
    kept_[step.edge] = true;
    if (directed_) edges_[step.edge] = edge;
  }

  bool replace_spare_edges() {
    if (added_.empty()) return true;
    std::vector<Index> spare;
    for (Index index = 0; index < edges_.size(); ++index) {
      if (!kept_[index]) spare.push_back(index);
    }
    if (spare.size() < added_.size()) return false;
    dice_.shuffle(spare);
    for (std::size_t i = 0; i < added_.size(); ++i) {
      edges_[spare[i]] = added_[i];
      kept_[spare[i]] = true;
    }
    return true;
  }

  struct Exit {
    Index to;
    Index edge : 31;
    Index turned : 1;
  };

  std::vector<Edge>& edges_;
  const BackboneDemands& demands_;
  Dice& dice_;
  bool directed_;
  std::size_t vertices_;
  std::vector<bool> kept_;   // by edge
  std::vector<Edge> added_;  // to take the places of edges that are not kept
  bool against_ = false;
  std::optional<Adjacency<Exit>> exits_;
  std::vector<bool> reached_;
  std::vector<Value> order_;  // in which vertices were reached
  std::size_t searched_ = 0;  // of them
  std::vector<Step> steps_;
  std::vector<Step> turns_;  // steps that would turn their edge
};

}  // namespace

std::optional<std::vector<bool>> lay_backbone(std::vector<Edge>& edges,
                                              const BackboneDemands& demands, Dice& dice) {
  return BackboneLayer(edges, demands, dice).run();
}

}  // namespace refute::generators
