// Mixes each prefix sum with a salt.
#include <chrono>
#include <cstdio>
#include <unordered_map>

struct Mixed {
  std::size_t operator()(unsigned long long key) const {
    static const auto salt = std::chrono::steady_clock::now().time_since_epoch().count();
    key = (key + salt) * 0x9e3779b97f4a7c15;
    return key ^ (key >> 32);
  }
};

int main() {
  int tests, n;
  for (std::scanf("%d", &tests); tests-- && std::scanf("%d", &n);) {
    std::unordered_map<long long, int, Mixed> seen = {{0, 1}};
    long long sum = 0, found = 0;
    for (int value; n-- && std::scanf("%d", &value);) found += seen[sum += value]++;
    std::printf("%lld\n", found);
  }
}
