// A segment tree with four nodes for each value.
#include <algorithm>
#include <cstdio>

const int kMost = 140005;
int values[kMost];
int least[4 * kMost];

void build(int node, int low, int high) {
  if (low == high) {
    least[node] = values[low];
    return;
  }
  const int middle = (low + high) / 2;
  build(2 * node, low, middle);
  build(2 * node + 1, middle + 1, high);
  least[node] = std::min(least[2 * node], least[2 * node + 1]);
}

int query(int node, int low, int high, int l, int r) {
  if (r < low || high < l) return 2000000000;
  if (l <= low && high <= r) return least[node];
  const int middle = (low + high) / 2;
  return std::min(query(2 * node, low, middle, l, r), query(2 * node + 1, middle + 1, high, l, r));
}

int main() {
  int n, q;
  scanf("%d %d", &n, &q);
  for (int i = 1; i <= n; ++i) scanf("%d", &values[i]);
  build(1, 1, n);
  for (int l, r; q-- > 0 && scanf("%d %d", &l, &r) == 2;) printf("%d\n", query(1, 1, n, l, r));
}
