// The smaller root becomes the parent, and each search halves its path.
#include <algorithm>
#include <cstdio>

int parent[200001];

int find(int x) {
  for (; parent[x] != 0; x = parent[x]) {
    if (parent[parent[x]] != 0) parent[x] = parent[parent[x]];
  }
  return x;
}

int main() {
  int n, q;
  if (std::scanf("%d %d", &n, &q) != 2) return 1;
  for (int u, v; q-- > 0 && std::scanf("%d %d", &u, &v) == 2;) {
    u = find(u);
    v = find(v);
    if (u != v) parent[std::max(u, v)] = std::min(u, v);
    std::printf("%d\n", std::min(u, v));
  }
}
