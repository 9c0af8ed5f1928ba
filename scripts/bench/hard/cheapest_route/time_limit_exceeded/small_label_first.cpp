// A queue in which a vertex nearer than the first goes to the front.
#include <cstdio>
#include <deque>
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
  std::vector<char> waiting(n);
  for (std::deque<int> open = {s}; !open.empty();) {
    const int u = open.front();
    open.pop_front();
    waiting[u] = false;
    for (const auto& [v, cost] : roads[u]) {
      if (best[u] + cost >= best[v]) continue;
      best[v] = best[u] + cost;
      if (waiting[v]) continue;
      waiting[v] = true;
      !open.empty() && best[v] < best[open.front()] ? open.push_front(v) : open.push_back(v);
    }
  }
  std::printf("%lld\n", best[t]);
}
