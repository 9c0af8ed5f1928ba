#include <cstdio>
#include <vector>

int main() {
  int n, m;
  std::scanf("%d %d", &n, &m);
  std::vector<std::vector<int>> neighbours(n + 1);
  for (int u, v; m-- && std::scanf("%d %d", &u, &v);) {
    neighbours[u].push_back(v);
    neighbours[v].push_back(u);
  }
  std::vector<bool> seen(n + 1);
  long long ways = 1;
  for (int start = 1; start <= n; ++start) {
    if (seen[start]) continue;
    seen[start] = true;
    std::vector<int> component = {start};
    std::size_t ends = 0;
    for (std::size_t i = 0; i < component.size(); ++i) {
      for (const int next : neighbours[component[i]]) {
        ++ends;
        if (!seen[next]) component.push_back(next);
        seen[next] = true;
      }
    }
    ways = ends == 2 * component.size() ? 2 * ways % 998244353 : 0;
  }
  std::printf("%lld\n", ways);
}
