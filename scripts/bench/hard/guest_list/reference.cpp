#include <cstdio>
#include <set>

int main() {
  int q, guest;
  std::scanf("%d", &q);
  std::set<int> present;
  for (char kind[8]; q-- && std::scanf("%7s %d", kind, &guest);) {
    if (kind[0] == 'a') std::puts(present.count(guest) ? "YES" : "NO");
    if (kind[0] == 'c') present.insert(guest);
    if (kind[0] == 'g') present.erase(guest);
  }
}
