// Hashes an integer to itself.
#include <cstdio>
#include <unordered_set>

int main() {
  int n;
  std::scanf("%d", &n);
  std::unordered_set<int> seen;
  for (int value; n-- && std::scanf("%d", &value);) seen.insert(value);
  std::printf("%zu\n", seen.size());
}
