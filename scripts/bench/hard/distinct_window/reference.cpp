#include <algorithm>
#include <cstdio>
#include <vector>

int main() {
  int n;
  if (std::scanf("%d", &n) != 1) return 1;
  std::vector<int> last(n + 1);
  int before = 0, longest = 0;
  for (int i = 1, a; i <= n && std::scanf("%d", &a) == 1; last[a] = i++) {
    before = std::max(before, last[a]);
    longest = std::max(longest, i - before);
  }
  std::printf("%d\n", longest);
}
