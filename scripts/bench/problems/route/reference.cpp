#include <cstdio>

int from[100], to[100], weight[100];
long long best[41];
bool reached[41];

void relax(int u, int v, int w) {
  const long long length = best[u] + w;
  if (!reached[u] || (reached[v] && best[v] <= length)) return;
  best[v] = length;
  reached[v] = true;
}

int main() {
  int n = 0, m = 0;
  if (std::scanf("%d %d", &n, &m) != 2) return 1;
  for (int i = 0; i < m; ++i) {
    if (std::scanf("%d %d %d", &from[i], &to[i], &weight[i]) != 3) return 1;
  }
  reached[1] = true;
  for (int round = 1; round < n; ++round) {
    for (int i = 0; i < m; ++i) {
      relax(from[i], to[i], weight[i]);
      relax(to[i], from[i], weight[i]);
    }
  }
  std::printf("%lld\n", best[n]);
}
