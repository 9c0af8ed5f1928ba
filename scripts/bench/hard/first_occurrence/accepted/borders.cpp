// Knuth, Morris and Pratt.
#include <cstdio>

char text[500001], pattern[500001];
int border[500001];

int extended(int k, char next) {
  while (k > 0 && pattern[k] != next) k = border[k];
  return pattern[k] == next ? k + 1 : 0;
}

int main() {
  int n, m;
  if (std::scanf("%d %d %500000s %500000s", &n, &m, text, pattern) != 4) return 1;
  for (int i = 1; i < m; ++i) border[i + 1] = extended(border[i], pattern[i]);
  for (int i = 0, k = 0; i < n; ++i) {
    k = extended(k, text[i]);
    if (k == m) {
      std::printf("%d\n", i - m + 2);
      return 0;
    }
  }
  std::puts("-1");
}
