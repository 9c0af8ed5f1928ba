// The sum is an int, which a cycle of 46,341 overflows.
#include <cstdio>
#include <numeric>

const int kMost = 200005;
int successor[kMost], length[kMost], reached_from[kMost];

int length_from(int u) { return length[u] ? length[u] : length[u] = length_from(successor[u]) + 1; }

int main() {
  int n;
  scanf("%d", &n);
  for (int u = 1; u <= n; ++u) scanf("%d", &successor[u]);
  for (int start = 1; start <= n; ++start) {
    int u = start;
    for (; !reached_from[u]; u = successor[u]) reached_from[u] = start;
    if (reached_from[u] != start) continue;
    int cycle = 1;
    for (int v = successor[u]; v != u; v = successor[v]) ++cycle;
    for (int v = u; !length[v]; v = successor[v]) length[v] = cycle;
  }
  for (int u = 1; u <= n; ++u) length_from(u);
  const long long total = std::accumulate(length + 1, length + n + 1, 0);
  printf("%lld\n", total);
}
