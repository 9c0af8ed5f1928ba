// The pointer moves back as well as on, so its steps are not amortised.
#include <cstdio>

int a[200001], count[200002];

int main() {
  int n, q;
  if (std::scanf("%d %d", &n, &q) != 2) return 1;
  for (int i = 1; i <= n && std::scanf("%d", &a[i]) == 1; ++i) {
    if (a[i] <= n) ++count[a[i]];
  }
  int mex = 0;
  for (int i, x; q-- > 0 && std::scanf("%d %d", &i, &x) == 2; a[i] = x) {
    if (x <= n) ++count[x];
    if (a[i] <= n && --count[a[i]] == 0 && a[i] < mex) mex = a[i];
    while (count[mex] > 0) ++mex;
    std::printf("%d\n", mex);
  }
}
