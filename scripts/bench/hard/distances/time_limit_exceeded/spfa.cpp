// Takes vertices in the order in which they were improved.
#include <cstdio>
#include <queue>
#include <vector>

constexpr long long kFar = 1e18;

int main() {
  int n, m;
  std::scanf("%d %d", &n, &m);
  std::vector<std::vector<std::pair<int, int>>> next(n + 1);
  for (int a, b, c; m-- && std::scanf("%d %d %d", &a, &b, &c);) next[a].emplace_back(b, c);
  std::vector<long long> best(n + 1, kFar);
  best[1] = 0;
  std::vector<char> waiting(n + 1);
  std::queue<int> open;
  for (open.push(1); !open.empty(); open.pop()) {
    const int u = open.front();
    waiting[u] = false;
    for (const auto& [v, c] : next[u]) {
      if (best[u] + c >= best[v]) continue;
      best[v] = best[u] + c;
      if (!waiting[v]) open.push(v);
      waiting[v] = true;
    }
  }
  for (int v = 1; v <= n; ++v) std::printf("%lld ", best[v] == kFar ? -1 : best[v]);
}
