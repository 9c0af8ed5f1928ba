#include <deque>
#include <queue>

#include "tests/generators/attacks/hacked.h"

namespace refute::generators {
namespace {

enum class Frontier { fifo, small_first, min_heap, stale_heap, max_heap };

// Far above the 6,000 edges, yet quick to count up to.
constexpr std::size_t kHarmfulScans = 400'000;

// The edges that a search for shortest paths scans, up to kHarmfulScans.
std::size_t edge_scans(const Sample& graph, Frontier frontier, bool directed, Value source,
                       bool backwards = false) {
  using Entry = std::pair<Value, Value>;
  std::vector<std::vector<Entry>> next(graph.one("n") + 1);
  for (std::size_t i = 0; i < graph["u"].size(); ++i) {
    next[graph["u"][i]].emplace_back(graph["v"][i], graph["w"][i]);
    if (!directed) next[graph["v"][i]].emplace_back(graph["u"][i], graph["w"][i]);
  }
  for (auto& edges : next) {
    if (backwards) std::ranges::reverse(edges);
  }
  const bool uses_heap = frontier >= Frontier::min_heap;
  const Value sign = frontier == Frontier::max_heap ? 1 : -1;
  Values best(next.size(), INT64_MAX);
  std::vector<char> queued(next.size());
  std::deque<Value> queue;
  std::priority_queue<Entry> heap;
  const auto reach = [&](Value vertex, Value distance) {
    best[vertex] = distance;
    if (uses_heap) return heap.emplace(sign * distance, vertex);
    if (std::exchange(queued[vertex], 1) != 0) return;
    const bool small = !queue.empty() && distance < best[queue.front()];
    queue.insert(frontier == Frontier::small_first && small ? queue.begin() : queue.end(), vertex);
  };
  std::size_t scans = 0;
  for (reach(source, 0); (!heap.empty() || !queue.empty()) && scans < kHarmfulScans;) {
    const Value vertex = uses_heap ? heap.top().second : queue.front();
    const bool stale = uses_heap && sign * heap.top().first > best[vertex];
    uses_heap ? heap.pop() : queue.pop_front();
    queued[vertex] = 0;
    if (stale && frontier != Frontier::stale_heap) continue;
    scans += next[vertex].size();
    for (const auto& [to, weight] : next[vertex]) {
      if (best[vertex] + weight < best[to]) reach(to, best[vertex] + weight);
    }
  }
  return std::min(scans, kHarmfulScans);
}

const Clues kHeap{{"priority_queue"}};

TEST(NetworkAttacks, SlowEverySearchButDijkstras) {
  struct Row {
    const char* edges;
    bool directed;
    Value source;
  };
  for (const auto& [edges, directed, source] :
       {Row{"repeat m:\n  u, v in 1..n, w in 1..1e9\ngraph u, v: directed connected\n", true, 1},
        {"repeat m:\n  1 <= u < v <= n, w in 1..1e9\ngraph u, v: simple connected\n", false, 1},
        {"repeat m:\n  w in 0..1e5, u, v in 0..n - 1\n  require u != v\n", true, 0},
        {"repeat m:\n  1 <= u < v <= n, w in -1e6..1e6\ndistinct u, v\n", true, 1},
        {"u[m] in 1..n\nv[m] in 1..n\nw[m] in 1..1e9\n", false, 1}}) {
    const Hacked hacked(std::string("n in 2..6000, m in 1..6000\n") + edges, kHeap);
    const auto most = [&, is_directed = directed, from = source](Frontier frontier,
                                                                 bool backwards) {
      return hacked.most(
          [&](const Sample& s) { return edge_scans(s, frontier, is_directed, from, backwards); });
    };
    using enum Frontier;
    for (const Frontier frontier : {fifo, small_first, stale_heap, max_heap}) {
      EXPECT_EQ(most(frontier, false), kHarmfulScans) << edges << static_cast<int>(frontier);
    }
    EXPECT_EQ(most(small_first, true), kHarmfulScans) << edges;
    EXPECT_LE(most(min_heap, false), 12'000U) << edges;
  }
}

TEST(NetworkAttacks, StartAtTheGivenSource) {
  const Hacked hacked(
      "n in 2..4000, m in 1..6000\nrepeat m:\n  u, v in 1..n, w in 1..1e9\ns, t in 1..n\n", kHeap);
  EXPECT_EQ(hacked.most([](const Sample& s) {
    return edge_scans(s, Frontier::stale_heap, true, s.one("s"));
  }),
            kHarmfulScans);
  EXPECT_EQ(hacked.samples.front().one("t"), 4000);
}

TEST(NetworkAttacks, AQueueSuffersFromSmallWeightsToo) {
  const Hacked hacked(
      "n in 2..4000, m in 1..6000\nrepeat m:\n  u, v in 1..n, w in 1..10\ngraph u, v: simple\n",
      {{"queue"}});
  EXPECT_EQ(hacked.most([](const Sample& s) { return edge_scans(s, Frontier::fifo, false, 1); }),
            kHarmfulScans);
}

TEST(NetworkAttacks, TheFirstSparesStaleEntriesSoThatTheAdviceFits) {
  const Hacked hacked("n in 2..4000, m in 1..6000\nrepeat m:\n  u, v in 1..n, w in 1..1e9\n", kHeap,
                      1);
  EXPECT_LT(
      hacked.most([](const Sample& s) { return edge_scans(s, Frontier::stale_heap, true, 1); }),
      12'000U);
}

TEST(NetworkAttacks, NeedWeightsAndCycles) {
  EXPECT_TRUE(Hacked("n in 2..5000\nrepeat n - 1:\n  u, v in 1..n, w in 1..1e9\ntree u, v\n", kHeap)
                  .samples.empty());
  EXPECT_TRUE(
      Hacked("n, m in 2..5000\nrepeat m:\n  u, v in 1..n\ngraph u, v\n", kHeap).samples.empty());
}

}  // namespace
}  // namespace refute::generators
