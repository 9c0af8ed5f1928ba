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
  int q, guest;
  std::scanf("%d", &q);
  std::unordered_set<int, Mixed> present;
  present.reserve(1024);
  present.max_load_factor(0.25);
  for (char kind[8]; q-- && std::scanf("%7s %d", kind, &guest);) {
    if (kind[0] == 'a') std::puts(present.count(guest) ? "YES" : "NO");
    if (kind[0] == 'c') present.insert(guest);
    if (kind[0] == 'g') present.erase(guest);
  }
}
