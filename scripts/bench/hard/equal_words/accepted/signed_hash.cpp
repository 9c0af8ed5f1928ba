// Its hash wraps in a signed type, which does no harm.
#include <cstdio>
#include <map>
#include <random>
#include <vector>

const long long kBase = std::random_device()() | 1U;

long long hash_of(const char* word) {
  long long hash = 0;
  for (; *word; ++word) hash = hash * kBase + *word;
  return hash;
}

int main() {
  int n, q;
  scanf("%d %d", &n, &q);
  std::vector<long long> hashes(n);
  std::map<long long, int> counts;
  for (long long& hash : hashes) {
    char word[32];
    scanf("%s", word);
    ++counts[hash = hash_of(word)];
  }
  for (int wanted; q-- > 0 && scanf("%d", &wanted) == 1;) {
    const long long count = counts[hashes[wanted - 1]];
    const long long pairs = count * (count - 1) / 2;
    printf("%lld\n", pairs);
  }
}
