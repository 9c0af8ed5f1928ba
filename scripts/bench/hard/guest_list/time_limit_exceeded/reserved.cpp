// Reserving only changes the prime.
#include <cstdio>
#include <unordered_set>

int main() {
  int q, guest;
  std::scanf("%d", &q);
  std::unordered_set<int> present;
  present.reserve(1024);
  present.max_load_factor(0.25);
  for (char kind[8]; q-- && std::scanf("%7s %d", kind, &guest);) {
    if (kind[0] == 'a') std::puts(present.count(guest) ? "YES" : "NO");
    if (kind[0] == 'c') present.insert(guest);
    if (kind[0] == 'g') present.erase(guest);
  }
}
