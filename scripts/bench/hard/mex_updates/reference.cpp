#include <algorithm>
#include <cstdio>
#include <functional>
#include <queue>
#include <vector>

int main() {
  int n, q;
  if (std::scanf("%d %d", &n, &q) != 2) return 1;
  std::vector<int> a(n), count(n + 1);
  for (int& value : a) {
    if (std::scanf("%d", &value) != 1) return 1;
    if (value <= n) ++count[value];
  }
  // Holds every absent number, and some that have come back.
  std::priority_queue<int, std::vector<int>, std::greater<>> absent;
  for (int value = 0; value <= n; ++value) absent.push(value);
  for (int i, x; q-- > 0 && std::scanf("%d %d", &i, &x) == 2; a[i - 1] = x) {
    if (a[i - 1] <= n && --count[a[i - 1]] == 0) absent.push(a[i - 1]);
    if (x <= n) ++count[x];
    while (count[absent.top()] > 0) absent.pop();
    std::printf("%d\n", absent.top());
  }
}
