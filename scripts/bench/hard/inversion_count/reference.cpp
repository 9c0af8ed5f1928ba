#include <cstdio>
#include <vector>

int main() {
  int n;
  scanf("%d", &n);
  std::vector<int> values(n);
  for (int& value : values) scanf("%d", &value);
  long long inversions = 0;
  for (int j = 0; j < n; ++j) {
    for (int i = 0; i < j; ++i) inversions += values[i] > values[j];
  }
  printf("%lld\n", inversions);
}
