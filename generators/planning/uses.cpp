// What each field is for, which decides how its values are drawn.
#include "generators/planning/plan.h"

namespace refute::generators {
namespace {

// A program may keep a table of this many entries.
constexpr Value kLargestTable = 10'000'000;

// The single values that `expr` mentions, with a position standing for what bounds it.
std::vector<FieldId> sizes_behind(const Plan& plan, const Expr& expr) {
  std::vector<FieldId> found;
  for (const FieldId id : format::mentioned_fields(expr)) {
    if (plan.fields[id].use != Use::position) {
      found.push_back(id);
      continue;
    }
    const std::vector<FieldId> more = sizes_behind(plan, plan.format.fields[id].high);
    found.insert(found.end(), more.begin(), more.end());
  }
  return found;
}

void mark_vertex_count(Plan& plan, FieldId id, const Expr& edge_count) {
  const std::vector<FieldId> edges = sizes_behind(plan, edge_count);
  plan.fields[id].use = Use::count;
  if (edges.size() == 1 && edges[0] > id) plan.fields[id].edge_count = edges[0];
}

void mark_vertex_counts(Plan& plan, const format::Graph& graph, BlockId scope) {
  for (const FieldId id : sizes_behind(plan, graph.last_vertex))
    mark_vertex_count(plan, id, plan.values_in(graph.fields[0], scope));
}

// The n of many pairs `u, v in 1..n` counts vertices, though no constraint says that they are
// edges.
void mark_undeclared_vertex_count(Plan& plan, FieldId tail, const std::vector<bool>& lengths) {
  constexpr Value kMostVerticesPerEdge = 8;
  const format::Field& first = plan.format.fields[tail];
  const format::Field& second = plan.format.fields[tail + 1];
  const std::vector<FieldId> bounds = format::mentioned_fields(first.high);
  const bool is_pair = first.holds_numbers() && !first.coordinate && first.block == second.block &&
                       first.role == format::Role::printed && plan.fields[tail].steady &&
                       plan.fields[tail].repeated && second.role == format::Role::printed &&
                       format::same_expression(first.low, second.low) &&
                       format::same_expression(first.high, second.high);
  if (!is_pair || bounds.size() != 1 || lengths[bounds[0]] ||
      plan.fields[bounds[0]].use != Use::number)
    return;
  const BlockId scope = plan.format.fields[bounds[0]].block;
  const Value vertices = plan.declared[bounds[0]].high;
  const Expr& edges = plan.values_in(tail, scope);
  if (vertices > kLargestTable || plan.format.fields[bounds[0]].decimals > 0 ||
      format::range_of(edges, plan.declared).high <= vertices / kMostVerticesPerEdge ||
      format::mentioned_fields(edges).empty()) {
    return;
  }
  mark_vertex_count(plan, bounds[0], edges);
}

void mark_counts(Plan& plan) {
  const std::vector<bool> counts = format::count_fields(plan.format);
  for (BlockId scope = 0; scope < plan.blocks.size(); ++scope) {
    for (const format::Constraint& constraint : plan.format.blocks[scope].constraints) {
      const auto* graph = std::get_if<format::Graph>(&constraint);
      if (graph != nullptr) mark_vertex_counts(plan, *graph, scope);
    }
  }
  for (FieldId id = 0; id + 1 < plan.fields.size(); ++id)
    mark_undeclared_vertex_count(plan, id, counts);
  for (FieldId id = plan.fields.size(); id-- > 0;) {
    if (counts[id]) plan.fields[id].use = Use::count;
    if (plan.fields[id].use != Use::count) continue;
    // What raises a count sizes the input as well.
    for (const FieldId earlier : sizes_behind(plan, plan.format.fields[id].low)) {
      plan.fields[earlier].use = Use::count;
    }
  }
}

void mark_references(Plan& plan, FieldId id) {
  const format::Field& field = plan.format.fields[id];
  FieldPlan& planned = plan.fields[id];
  if (!field.holds_numbers() || field.role == format::Role::selector) planned.use = Use::symbol;
  if (field.long_range) plan.fields[id - 1].counts_digits = true;
  if (planned.use != Use::number || !planned.repeated) return;
  for (const FieldId bound : format::mentioned_fields(field.high)) {
    planned.follows_position |= plan.fields[bound].use == Use::position;
  }
  for (const FieldId bound : sizes_behind(plan, field.high)) {
    FieldPlan& size = plan.fields[bound];
    const bool shared = !field.dimensions.empty() || size.run != planned.run;
    if (shared && size.use == Use::number) size.use = Use::universe;
    size.sizes_tables = size.use == Use::universe && plan.declared[bound].high <= kLargestTable;
    if (size.use == Use::count) planned.axis = bound;
  }
}

// Strings of one alphabet, or arrays with the same bounds.
void mark_alike(Plan& plan, FieldId id) {
  const auto is_sequence = [&](FieldId each) {
    const format::Field& field = plan.format.fields[each];
    return field.dimensions.size() == 1 && !field.long_range && plan.fields[each].steady;
  };
  if (!is_sequence(id)) return;
  const format::Field& field = plan.format.fields[id];
  const std::optional<BlockId> run = plan.fields[id].run;
  for (FieldId earlier = 0; earlier <= id; ++earlier) {
    const format::Field& other = plan.format.fields[earlier];
    const bool precedes = earlier < id || (run && !plan.blocks[*run].is_test);
    const bool agrees = field.holds_numbers()
                            ? other.holds_numbers() && plan.declared[earlier] == plan.declared[id]
                            : !field.alphabet.empty() && other.alphabet == field.alphabet;
    if (!precedes || !agrees || !is_sequence(earlier)) continue;
    plan.fields[id].alike.push_back(earlier);
    plan.fields[earlier].is_cut_from = true;
  }
}

// `l in 1..n, r in l..n`, or two neighbours that both point into one count.
void mark_intervals(Plan& plan, const BlockPlan& body) {
  for (const FieldId right : body.run_fields) {
    for (const FieldId left : body.run_fields) {
      FieldPlan& opener = plan.fields[left];
      FieldPlan& closer = plan.fields[right];
      if (left >= right || opener.use != Use::number || closer.use != Use::number) continue;
      const bool twins = left + 1 == right && opener.axis && opener.axis == closer.axis &&
                         !plan.format.fields[left].coordinate &&
                         plan.format.fields[left].block == plan.format.fields[right].block;
      const bool follows = format::mentions(plan.format.fields[right].low, left);
      if (opener.closes_interval || !(twins || follows)) continue;
      opener.opens_interval = true;
      closer.closes_interval = true;
    }
  }
}

// A repeat of tests holds everything but its own count, and each round has a printed count.
void mark_tests(Plan& plan) {
  const auto holds_printed_count = [&](const BlockPlan& body) {
    return std::ranges::any_of(body.run_fields, [&](FieldId id) {
      return plan.fields[id].use == Use::count && !plan.fields[id].sparse &&
             plan.format.fields[id].role == format::Role::printed;
    });
  };
  for (BlockPlan& body : plan.blocks) {
    if (!body.rounds || body.start != 1 || body.end != plan.fields.size()) continue;
    const bool pointed_into =
        std::ranges::any_of(plan.format.fields, [](const format::Field& field) {
          return field.role != format::Role::position && format::mentions(field.high, 0);
        });
    if (pointed_into || !format::mentions(*body.rounds, 0) || !holds_printed_count(body)) continue;
    body.is_test = true;
    plan.fields[0].counts_tests = true;
  }
}

void mark_sentinels(Plan& plan, FieldId count) {
  for (const format::Sentinel& sentinel : plan.format.fields[count].sentinels) {
    std::string line;
    for (const std::string& token : sentinel.tokens) line += (line.empty() ? "" : " ") + token;
    for (FieldId id = count + 1; id < plan.fields.size(); ++id) {
      const format::Field& field = plan.format.fields[id];
      if (field.role != format::Role::printed) continue;
      if (!field.alphabet.empty() && !field.dimensions.empty())
        plan.fields[id].sentinels.push_back(line);
      break;  // only the first value of a round can be taken for the sentinel
    }
  }
}

// `require l <= r` makes an interval of a pair, where `require u != v` does not.
bool holds_order(const Plan& plan, const FieldPlan& field) {
  return std::ranges::any_of(field.conditions, [&](std::size_t index) {
    const Expr* test = &plan.conditions[index].test.expr;
    while (test->op == Expr::Op::either) test = &test->operands.back();
    return test->op == Expr::Op::less || test->op == Expr::Op::less_equal;
  });
}

struct Bulk {
  Expr values;
  std::size_t depth = 0;  // of the arrays and repeats whose length varies
};

// As if every round took the field's kind of line, and as if a count were that many values.
Bulk bulk_of(const Plan& plan, FieldId id) {
  const format::Field& field = plan.format.fields[id];
  Bulk bulk{plan.fields[id].use == Use::count ? value_of(id) : plan.fields[id].per_round[0].expr,
            field.dimensions.size()};
  for (const BlockId at : plan.blocks[field.block].outward) {
    if (const std::optional<Expr>& rounds = plan.blocks[at].rounds) {
      bulk.values = times(*rounds, bulk.values);
      ++bulk.depth;
    }
  }
  return bulk;
}

void add_volume(Plan& plan, const Volume& volume) {
  for (const FieldId id : volume.values.reads) {
    std::vector<Volume>& volumes = plan.fields[id].volumes;
    const bool known = std::ranges::any_of(volumes, [&](const Volume& other) {
      return format::same_expression(other.values.expr, volume.values.expr) &&
             other.sharers >= volume.sharers;
    });
    if (plan.fields[id].use == Use::count && !known) volumes.push_back(volume);
  }
}

void measure_volumes(Plan& plan) {
  std::vector<Bulk> bulks;
  for (FieldId id = 0; id < plan.fields.size(); ++id) {
    if (plan.fields[id].use != Use::position) bulks.push_back(bulk_of(plan, id));
  }
  for (const Bulk& bulk : bulks) {
    const auto sharers =
        std::ranges::count_if(bulks, [&](const Bulk& other) { return other.depth >= bulk.depth; });
    add_volume(plan, {.values = Formula(plan.format, bulk.values),
                      .least = std::max<Value>(1, format::range_of(bulk.values, plan.declared).low),
                      .sharers = bulk.depth == 0 ? 1 : sharers});
  }
}

}  // namespace

// The first free pair that points into a count. After a graph or a tree, such pairs are queries.
void plan_undeclared_graph(Plan& plan) {
  for (FieldId id = 0; id + 1 < plan.fields.size(); ++id) {
    FieldPlan& tail = plan.fields[id];
    const FieldPlan& head = plan.fields[id + 1];
    if (tail.edge_end || tail.follows_position) return;
    const format::Field& first = plan.format.fields[id];
    const format::Field& second = plan.format.fields[id + 1];
    tail.may_be_tail = tail.opens_interval && head.closes_interval && tail.steady &&
                       format::same_expression(first.low, second.low) &&
                       format::same_expression(first.high, second.high) && !holds_order(plan, head);
    if (tail.may_be_tail) return;
  }
}

void plan_uses(Plan& plan) {
  mark_counts(plan);
  for (FieldId id = 0; id < plan.fields.size(); ++id) {
    mark_references(plan, id);
    mark_sentinels(plan, id);
  }
  for (const BlockPlan& body : plan.blocks) mark_intervals(plan, body);
  mark_tests(plan);
  for (FieldId id = 0; id < plan.fields.size(); ++id) mark_alike(plan, id);
  measure_volumes(plan);
}

}  // namespace refute::generators
