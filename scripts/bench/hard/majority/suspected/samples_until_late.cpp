// Tries values at random until nine tenths of its time have gone.
#include <algorithm>
#include <cstdio>
#include <ctime>
#include <random>
#include <vector>

int main() {
  int n;
  scanf("%d", &n);
  std::vector<int> values(n);
  for (int& value : values) scanf("%d", &value);
  std::shuffle(values.begin(), values.end(), std::mt19937(1));
  for (int i = 0; i < n && clock() < 0.9 * CLOCKS_PER_SEC; ++i) {
    if (2 * std::count(values.begin(), values.end(), values[i]) <= n) continue;
    printf("%d\n", values[i]);
    return 0;
  }
  puts("-1");
}
