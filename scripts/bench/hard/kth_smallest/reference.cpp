#include <algorithm>
#include <cstdio>
#include <vector>

int main() {
  int n, k;
  std::scanf("%d %d", &n, &k);
  std::vector<int> a(n);
  for (int& value : a) std::scanf("%d", &value);
  std::sort(a.begin(), a.end());
  std::printf("%d\n", a[k - 1]);
}
