#include <cstdio>

int edges[41][41];
unsigned long long paths[41];

int main() {
  int n = 0, m = 0;
  if (std::scanf("%d %d", &n, &m) != 2) return 1;
  for (int i = 0, u = 0, v = 0; i < m; ++i) {
    if (std::scanf("%d %d", &u, &v) != 2) return 1;
    ++edges[u][v];
  }
  paths[1] = 1;
  for (int u = 1; u <= n; ++u) {
    for (int v = u + 1; v <= n; ++v) paths[v] += paths[u] * edges[u][v];
  }
  std::printf("%llu\n", paths[n]);
}
