#include "generators/attacks/parts/networks.h"

#include <utility>

#include "generators/attacks/parts/runs.h"
#include "generators/strategies/worst_case_strategy.h"

namespace refute::generators {
namespace {

struct EdgeList {
  FieldId tail = 0;
  FieldId head = 0;
  const format::Graph* graph = nullptr;
  std::vector<FieldId> weights;
};

const format::Graph* graph_from(const format::Format& format, FieldId tail) {
  for (const format::Block& block : format.blocks) {
    for (const format::Constraint& constraint : block.constraints) {
      const auto* graph = std::get_if<format::Graph>(&constraint);
      if (graph != nullptr && graph->fields[0] == tail) return graph;
    }
  }
  return nullptr;
}

bool are_side_by_side(const Plan& plan, FieldId first, FieldId second) {
  const auto one = run_length(plan, first);
  const auto other = run_length(plan, second);
  return plan.fields[second].use == Use::number && one && other &&
         plan.format.fields[first].block == plan.format.fields[second].block &&
         format::same_expression(*one, *other);
}

bool share_a_bound(const Plan& plan, FieldId first, FieldId second) {
  return std::ranges::any_of(
      format::mentioned_fields(plan.format.fields[first].high),
      [&](FieldId bound) { return format::mentions(plan.format.fields[second].high, bound); });
}

std::optional<EdgeList> weighted_edges(const Plan& plan) {
  for (FieldId tail = 0; tail + 1 < plan.fields.size(); ++tail) {
    if (plan.fields[tail].use != Use::number || plan.fields[tail].sparse ||
        longest_run(plan, tail) < kLeastHarmfulRun) {
      continue;
    }
    const format::Graph* graph = graph_from(plan.format, tail);
    EdgeList list{tail, graph ? graph->fields[1] : tail + 1, graph};
    if (graph ? graph->is_forest()
              : !are_side_by_side(plan, tail, list.head) || !share_a_bound(plan, tail, list.head)) {
      continue;
    }
    for (FieldId id = 0; id < plan.fields.size(); ++id) {
      if (id != tail && id != list.head && plan.fields[id].use == Use::number &&
          are_side_by_side(plan, tail, id) && plan.fields[id].steady) {
        list.weights.push_back(id);
      }
    }
    if (list.weights.empty()) continue;
    // The network is made for the widest.
    std::ranges::stable_sort(list.weights, std::greater{},
                             [&](FieldId id) { return plan.declared[id].high; });
    return list;
  }
  return std::nullopt;
}

Range positive_part(Range range) {
  return {std::max<Value>(range.low, 1), std::max<Value>({range.low, range.high, 1})};
}

class NetworkStrategy : public WorstCaseStrategy {
 public:
  NetworkStrategy(Progress& progress, const Scale& scale, EdgeList list,
                  std::function<Network(const NetworkDemand&, Dice&)> make)
      : WorstCaseStrategy(progress, scale, kBackdropVariant),
        plan_(progress.plan),
        list_(std::move(list)),
        make_(std::move(make)) {}

  void draft(FieldId field, Range range, Shape shape, std::vector<Value>& values) override {
    if (!is_in_list(field)) return WorstCaseStrategy::draft(field, range, shape, values);
    lay_out(shape);
    for (const Arc& arc : network_) values.push_back(part_of(arc, field));
  }

  std::vector<Edge> edges(const format::Graph& graph, Range vertices, Shape shape) override {
    if (&graph != list_.graph) return WorstCaseStrategy::edges(graph, vertices, shape);
    lay_out(shape);
    std::vector<Edge> ends;
    for (const Arc& arc : network_) ends.push_back({arc.from, arc.to});
    return ends;
  }

  Value wish(FieldId field, Range range, Shape shape, std::size_t cell) override {
    const std::size_t edge = progress_.input.columns[field].size() - progress_.drafts[field].base;
    if (is_in_list(field) && edge < network_.size()) return part_of(network_[edge], field);
    const Value usual = WorstCaseStrategy::wish(field, range, shape, cell);
    if (format::mentions(plan_.format.fields[list_.head].high, field)) {
      return std::min(usual, most_vertices(longest_run(plan_, list_.tail)));
    }
    if (!is_parameter(plan_, field) || !share_a_bound(plan_, field, list_.head)) return usual;
    // The first vertex that stands alone is taken for the source, and any other for the target.
    if (!source_) source_ = field;
    return source_ == field ? range.low : range.high;
  }

 private:
  static Value most_vertices(Value edges) { return edges / 3 * 2; }

  bool is_in_list(FieldId field) const {
    return field == list_.tail || field == list_.head ||
           std::ranges::count(list_.weights, field) > 0;
  }

  Value part_of(const Arc& arc, FieldId field) const {
    if (field == list_.tail) return vertices_.low + arc.from;
    return field == list_.head ? vertices_.low + arc.to : arc.weight;
  }

  bool may_lead_back() const {
    const format::Graph* graph = list_.graph;
    const bool ordered = !plan_.fields[list_.head].steady;
    return !ordered && (!graph || (!graph->acyclic && (graph->directed || !graph->simple)));
  }

  // Tests of one size share a network.
  void lay_out(Shape shape) {
    const Range vertices{
        progress_.bounds(list_.tail).low,
        format::evaluate(plan_.format.fields[list_.head].high, progress_.current).value_or(0)};
    if (vertices == vertices_ && shape.cells() == network_.size()) return;
    vertices_ = vertices;
    const Value last = is_empty(vertices) ? 0 : last_vertex_of(vertices);
    const auto count = static_cast<Value>(shape.cells());
    const NetworkDemand demand{std::min(last + 1, most_vertices(count)), count,
                               positive_part(progress_.bounds(list_.weights.front())),
                               may_lead_back()};
    constexpr Value kLeastVertices = 16;
    network_ = demand.vertices < kLeastVertices ? Network{} : make_(demand, dice_);
    for (Arc& arc : network_) {
      for (Value* end : {&arc.from, &arc.to}) *end = *end == demand.vertices - 1 ? last : *end;
    }
    for (Value spare = demand.vertices - 1; std::ssize(network_) < count; ++spare) {
      network_.push_back(
          {std::max<Value>(0, std::min(spare, last - 1)), last, demand.weights.high});
    }
    network_.resize(shape.cells());
  }

  const Plan& plan_;
  EdgeList list_;
  std::function<Network(const NetworkDemand&, Dice&)> make_;
  Range vertices_ = kEmptyRange;
  Network network_;
  std::optional<FieldId> source_;
};

}  // namespace

void add_heavy_arcs(Network& network, Value first, const NetworkDemand& demand) {
  for (Value gap = 1; first + gap < demand.vertices; ++gap) {
    for (Value from = first; from + gap < demand.vertices; ++from) {
      if (std::ssize(network) >= demand.edges) return;
      network.push_back({from, from + gap, demand.weights.high});
    }
  }
}

Hacks network_hacks(const Plan& plan, const std::vector<NetworkAttack>& attacks) {
  const std::optional<EdgeList> list = weighted_edges(plan);
  if (!list) return {};
  const Range weights = positive_part(plan.declared[list->weights.front()]);
  Hacks hacks;
  for (const NetworkAttack& attack : attacks) {
    if (weights.high / weights.low < attack.least_weight_ratio) continue;
    if (!list->graph && !attack.hack.likely) continue;
    hacks.emplace_back(attack.hack).strategy = [edges = *list, make = attack.network](
                                                   Progress& progress, const Scale& scale) {
      return std::make_unique<NetworkStrategy>(progress, scale, edges, make);
    };
  }
  return hacks;
}

bool names_a_heap(const Clues& clues) { return clues.has_part({"priority", "heap", "dijk"}); }

}  // namespace refute::generators
