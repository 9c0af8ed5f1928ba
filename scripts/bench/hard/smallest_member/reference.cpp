#include <algorithm>
#include <cstdio>
#include <numeric>
#include <vector>

int main() {
  int n, q;
  if (std::scanf("%d %d", &n, &q) != 2) return 1;
  std::vector<int> parent(n + 1), size(n + 1, 1), smallest(n + 1);
  std::iota(parent.begin(), parent.end(), 0);
  std::iota(smallest.begin(), smallest.end(), 0);
  for (int u, v; q-- > 0 && std::scanf("%d %d", &u, &v) == 2;) {
    while (parent[u] != u) u = parent[u];
    while (parent[v] != v) v = parent[v];
    if (u != v) {
      if (size[u] < size[v]) std::swap(u, v);
      parent[v] = u;
      size[u] += size[v];
      smallest[u] = std::min(smallest[u], smallest[v]);
    }
    std::printf("%d\n", smallest[u]);
  }
}
