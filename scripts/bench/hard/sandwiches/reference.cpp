#include <cstdio>
#include <vector>

int main() {
  int n;
  std::scanf("%d", &n);
  std::vector<long long> count(n + 1), others_before(n + 1);
  long long triples = 0;
  for (int i = 0, value; i < n && std::scanf("%d", &value); ++i) {
    const long long others = i - count[value];
    triples += others * count[value]++ - others_before[value];
    others_before[value] += others;
  }
  std::printf("%lld\n", triples);
}
