#include <cstdio>
#include <iterator>
#include <set>

int main() {
  std::set<int> seen = {0};
  long long sum = 0;
  if (std::scanf("%*d") != 0) return 1;
  for (int a; std::scanf("%d", &a) == 1;) sum += *std::prev(seen.insert(a).first);
  std::printf("%lld\n", sum);
}
