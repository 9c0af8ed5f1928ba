// Hashes a prefix sum to itself.
#include <cstdio>
#include <unordered_map>

int main() {
  int tests, n;
  for (std::scanf("%d", &tests); tests-- && std::scanf("%d", &n);) {
    std::unordered_map<long long, int> seen = {{0, 1}};
    long long sum = 0, found = 0;
    for (int value; n-- && std::scanf("%d", &value);) found += seen[sum += value]++;
    std::printf("%lld\n", found);
  }
}
