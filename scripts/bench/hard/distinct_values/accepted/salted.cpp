// Mixes each key with a salt.
#include <chrono>
#include <cstdio>
#include <unordered_set>

struct Mixed {
  std::size_t operator()(unsigned long long key) const {
    static const auto salt = std::chrono::steady_clock::now().time_since_epoch().count();
    key = (key + salt) * 0x9e3779b97f4a7c15;
    return key ^ (key >> 32);
  }
};

int main() {
  int n;
  std::scanf("%d", &n);
  std::unordered_set<int, Mixed> seen;
  for (int value; n-- && std::scanf("%d", &value);) seen.insert(value);
  std::printf("%zu\n", seen.size());
}
