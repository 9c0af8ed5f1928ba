// Skips the blocks of numbers that are all present.
#include <cstdio>

constexpr int kBlock = 512;
int n, a[200001], count[200002], present[200002 / kBlock + 1];

void add(int value, int change) {
  if (value > n) return;
  present[value / kBlock] -= count[value] > 0;
  count[value] += change;
  present[value / kBlock] += count[value] > 0;
}

int main() {
  int q;
  if (std::scanf("%d %d", &n, &q) != 2) return 1;
  for (int i = 1; i <= n && std::scanf("%d", &a[i]) == 1; ++i) add(a[i], 1);
  for (int i, x; q-- > 0 && std::scanf("%d %d", &i, &x) == 2; a[i] = x) {
    add(a[i], -1);
    add(x, 1);
    int mex = 0;
    while (present[mex / kBlock] == kBlock) mex += kBlock;
    while (count[mex] > 0) ++mex;
    std::printf("%d\n", mex);
  }
}
