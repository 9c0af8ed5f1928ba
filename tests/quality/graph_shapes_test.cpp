#include <map>
#include <set>

#include "tests/quality/shapes.h"

namespace refute::quality {
namespace {

using Arcs = std::multimap<Value, Value>;

std::map<Value, Value> distances_from(const Arcs& arcs, Value source) {
  std::map<Value, Value> distances{{source, 0}};
  Values queue{source};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const Value from = queue[next];
    for (auto arc = arcs.lower_bound(from); arc != arcs.end() && arc->first == from; ++arc) {
      if (distances.emplace(arc->second, distances[from] + 1).second) queue.push_back(arc->second);
    }
  }
  return distances;
}

// "n m", the edges, then "s t".
struct PrintedGraph {
  explicit PrintedGraph(std::istream& text) {
    text >> n >> m;
    for (Value edge = 0, a = 0, b = 0; edge < m && text >> a >> b; ++edge) {
      forward.emplace(a, b);
      both.insert({{a, b}, {b, a}});
    }
    text >> s >> t;
  }

  bool leads(Value from, Value to) const { return distances_from(forward, from).contains(to); }
  bool spans(const Arcs& arcs, Value from) const {
    return std::ssize(distances_from(arcs, from)) == n;
  }
  bool every_arc(const std::function<bool(Value, Value)>& test) const {
    return std::ranges::all_of(forward,
                               [&](const auto& arc) { return test(arc.first, arc.second); });
  }
  bool all_lead_to(Value to) const {
    return spans(both, to) &&
           every_arc([&](Value a, Value b) { return leads(a, to) && leads(b, to); });
  }
  bool is_acyclic() const {
    return every_arc([&](Value a, Value b) { return !leads(b, a); });
  }
  bool is_simple(const Arcs& arcs) const {
    return every_arc(std::not_equal_to{}) &&
           std::set(arcs.begin(), arcs.end()).size() == arcs.size();
  }
  bool is_bipartite() const {
    return every_arc([&](Value a, Value b) {
      auto distances = distances_from(both, distances_from(both, a).begin()->first);
      return distances[a] != distances[b];
    });
  }
  bool has_degrees_up_to(std::size_t most) const {
    return every_arc(
        [&](Value a, Value b) { return std::max(both.count(a), both.count(b)) <= most; });
  }

  Value n = 0;
  Value m = 0;
  Value s = 0;
  Value t = 0;
  Arcs forward;
  Arcs both;
};

TEST(GraphShapes, AreLegalByAnIndependentCheck) {
  using G = const PrintedGraph&;
  const std::pair<std::string, bool (*)(G)> promises[] = {
      {"graph a, b: directed simple from 1 to n",
       [](G g) { return g.is_simple(g.forward) && g.leads(1, g.n); }},
      {"graph a, b: from s to t\ndistinct s, t",
       [](G g) { return g.s != g.t && distances_from(g.both, g.s).contains(g.t); }},
      {"dag a, b: simple from s", [](G g) { return g.is_acyclic() && g.spans(g.forward, g.s); }},
      {"graph a, b: directed to n\nrequire a < b",
       [](G g) { return g.every_arc(std::less{}) && g.all_lead_to(g.n); }},
      {"graph a, b: simple strongly connected",
       [](G g) { return g.spans(g.forward, 1) && g.all_lead_to(1); }},
      {"graph a, b: simple connected bipartite",
       [](G g) { return g.is_simple(g.both) && g.spans(g.both, 1) && g.is_bipartite(); }},
      {"graph a, b: directed bipartite from s to t",
       [](G g) { return g.is_bipartite() && g.leads(g.s, g.t); }},
      {"graph a, b: simple connected degree <= 3",
       [](G g) { return g.spans(g.both, 1) && g.has_degrees_up_to(3); }},
      {"tree a, b: directed from 1 degree <= 3",
       [](G g) { return g.m + 1 == g.n && g.spans(g.forward, 1) && g.has_degrees_up_to(3); }},
  };
  for (const auto& promise : promises) {
    expect_only_legal_text(
        "n in 2..30, m in 0..60\nrepeat m:\n  a, b in 1..n\ns, t in 1..n\n" + promise.first,
        [&](std::istream& text) { return promise.second(PrintedGraph(text)); });
  }
}

TEST(ParentArrays, AreLegalByAnIndependentCheck) {
  struct Layout {
    std::string lines;
    Value first_child;
    Value last_below_n;
    Value top;  // where every chain of parents ends
    bool one_child_of_top;
  };
  const Layout layouts[] = {{"p[i in 2..n] in 1..n\ntree p", 2, 0, 1, false},
                            {"repeat n - 1: p in 0..n - 1\ntree p", 1, 1, 0, false},
                            {"p[n] in 0..n\ntree p", 1, 0, 0, true},
                            {"repeat i in 1..n: p in -1..n\ntree i, p", 1, 0, -1, true},
                            {"p[n] in -1..n - 1\nforest p", 0, 1, -1, false}};
  for (const Layout& layout : layouts) {
    expect_only_legal_text("n in 1..40\n" + layout.lines, [&](std::istream& text) {
      Value n = 0;
      text >> n;
      Arcs children;
      for (Value child = layout.first_child, parent = 0; child <= n - layout.last_below_n;
           ++child) {
        text >> parent;
        children.emplace(parent, child);
      }
      return text && distances_from(children, layout.top).size() == children.size() + 1 &&
             (!layout.one_child_of_top || children.count(layout.top) == 1);
    });
  }
}

Arcs arcs_of(const Fields& in, bool both_ways = false) {
  Arcs arcs;
  for (std::size_t edge = 0; edge < in["a"].size(); ++edge) {
    arcs.emplace(in["a"][edge], in["b"][edge]);
    if (both_ways) arcs.emplace(in["b"][edge], in["a"][edge]);
  }
  return arcs;
}

Value height_from(const Arcs& arcs, Value root) {
  Value height = 0;
  for (const auto& reached : distances_from(arcs, root)) height = std::max(height, reached.second);
  return height;
}

Value height_of_parents(const Fields& in) {
  Arcs children;
  for (Value child = 1; child <= in.one("n"); ++child) children.emplace(in["p"][child - 1], child);
  return height_from(children, 0);
}

const Subject kLongRoute{
    "long_route",
    "n in 2..1e5, m in 1..2e5\nrepeat m: a, b in 1..n\ngraph a, b: directed simple from 1 to n", 8,
    [](const Fields& in) { return distances_from(arcs_of(in), 1)[in.one("n")] >= 3; }};
const Subject kLateEnds{
    "late_ends",
    "n in 2..1e5, m in 1..2e5\nrepeat m: a, b in 1..n\ns, t in 1..n\ndag a, b: from s to t", 10,
    [](const Fields& in) { return distances_from(arcs_of(in), in.one("s"))[in.one("t")] >= 3; }};
const Subject kDeepReach{
    "deep_reach", "n in 1..1e5, m in 0..2e5\nrepeat m: a, b in 1..n\ngraph a, b: directed from 1",
    8, [](const Fields& in) { return height_from(arcs_of(in), 1) >= 3; }};
const Subject kEvenCycle{
    "even_cycle",
    "n in 1..1e5, m in 0..2e5\nrepeat m: a, b in 1..n\ngraph a, b: simple connected bipartite", 10,
    [](const Fields& in) { return in.one("m") >= in.one("n"); }};
const Subject kLongWayRound{
    "long_way_round",
    "n in 1..1e5, m in 0..2e5\nrepeat m: a, b in 1..n\ngraph a, b: simple strongly connected", 10,
    [](const Fields& in) { return height_from(arcs_of(in), 1) >= 3; }};
const Subject kFork{"fork", "n in 1..1e5\nrepeat n - 1: a, b in 1..n\ntree a, b: degree <= 3", 7,
                    [](const Fields& in) {
                      const Arcs arcs = arcs_of(in, true);
                      return std::ranges::any_of(
                          arcs, [&](const auto& arc) { return arcs.count(arc.first) == 3; });
                    }};
const Subject kLateParent{
    "late_parent", "n in 1..1e5\np[n] in 0..n\ntree p", 5,
    [](const Fields& in) { return height_of_parents(in) >= 4 && in["p"][0] != 0; }};

class GraphFault : public testing::TestWithParam<const Subject*> {};

TEST_P(GraphFault, ShrinksToItsMinimum) { EXPECT_GE(times_least(*GetParam()), 19); }

// Up to 2,000 of the runs are the random restarts at the end.
TEST_P(GraphFault, ShrinksFromLargeInputs) {
  expect_large_inputs_to_shrink(*GetParam(), 500, 3000);
}

INSTANTIATE_TEST_SUITE_P(Planted, GraphFault,
                         testing::Values(&kLongRoute, &kLateEnds, &kDeepReach, &kEvenCycle,
                                         &kLongWayRound, &kFork, &kLateParent),
                         [](const auto& test) { return std::string(test.param->name); });

TEST(GraphShapes, WorstCasesIncludeTheLongestPath) {
  const auto longest = [](const Subject& subject, Value (*length)(const Fields&)) {
    const format::Format format = format::parse(subject.format);
    Value most = 0;
    for (const format::Input& input : worst_cases_of(format, 500))
      most = std::max(most, length({format, input}));
    return most;
  };
  EXPECT_EQ(
      longest(kLongRoute, [](const Fields& in) { return distances_from(arcs_of(in), 1)[500]; }),
      499);
  EXPECT_EQ(longest(kDeepReach, [](const Fields& in) { return height_from(arcs_of(in), 1); }), 499);
  EXPECT_GE(longest(kLateEnds,
                    [](const Fields& in) {
                      return distances_from(arcs_of(in), in.one("s"))[in.one("t")];
                    }),
            400);
  EXPECT_EQ(longest(kLateParent, height_of_parents), 500);
}

}  // namespace
}  // namespace refute::quality
