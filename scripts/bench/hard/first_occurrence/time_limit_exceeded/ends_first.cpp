// Looks at the last letter before the rest, and leaves each position at its first mismatch.
#include <cstdio>

char text[500001], pattern[500001];

int main() {
  int n, m;
  if (std::scanf("%d %d %500000s %500000s", &n, &m, text, pattern) != 4) return 1;
  for (int i = 0; i + m <= n; ++i) {
    if (text[i + m - 1] != pattern[m - 1]) continue;
    int k = 0;
    while (k < m && text[i + k] == pattern[k]) ++k;
    if (k == m) {
      std::printf("%d\n", i + 1);
      return 0;
    }
  }
  std::puts("-1");
}
