#include <cstdio>
#include <queue>
#include <vector>

using Entry = std::pair<long long, int>;
constexpr long long kFar = 1e18;

int main() {
  int n, m;
  std::scanf("%d %d", &n, &m);
  std::vector<std::vector<std::pair<int, int>>> next(n + 1);
  for (int a, b, c; m-- && std::scanf("%d %d %d", &a, &b, &c);) next[a].emplace_back(b, c);
  std::vector<long long> best(n + 1, kFar);
  best[1] = 0;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  for (open.emplace(0, 1); !open.empty();) {
    const auto [distance, u] = open.top();
    open.pop();
    if (distance > best[u]) continue;
    for (const auto& [v, c] : next[u]) {
      if (best[u] + c < best[v]) open.emplace(best[v] = best[u] + c, v);
    }
  }
  for (int v = 1; v <= n; ++v) std::printf("%lld ", best[v] == kFar ? -1 : best[v]);
}
