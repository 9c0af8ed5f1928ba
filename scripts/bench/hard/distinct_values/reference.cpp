#include <algorithm>
#include <cstdio>
#include <vector>

int main() {
  int n;
  std::scanf("%d", &n);
  std::vector<int> values(n);
  for (int& value : values) std::scanf("%d", &value);
  std::sort(values.begin(), values.end());
  std::printf("%td\n", std::unique(values.begin(), values.end()) - values.begin());
}
