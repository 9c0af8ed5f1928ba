// Negates its keys, so the nearest vertex comes first.
#include <cstdio>
#include <queue>
#include <vector>

int main() {
  int n, m, s, t;
  std::scanf("%d %d %d %d", &n, &m, &s, &t);
  std::vector<std::vector<std::pair<int, int>>> roads(n);
  for (int u, v, cost; m-- && std::scanf("%d %d %d", &u, &v, &cost);) {
    roads[u].emplace_back(v, cost);
    roads[v].emplace_back(u, cost);
  }
  std::vector<long long> best(n, 1e18);
  best[s] = 0;
  std::priority_queue<std::pair<long long, int>> open;
  for (open.emplace(0, s); !open.empty();) {
    const auto [key, u] = open.top();
    open.pop();
    if (-key != best[u]) continue;
    for (const auto& [v, cost] : roads[u]) {
      if (best[u] + cost >= best[v]) continue;
      best[v] = best[u] + cost;
      open.emplace(-best[v], v);
    }
  }
  std::printf("%lld\n", best[t]);
}
