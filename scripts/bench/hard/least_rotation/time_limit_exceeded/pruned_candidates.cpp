// Tries only the starts of runs, and stops at a period. A period with one flaw defeats both.
#include <cstdio>
#include <cstring>

char s[1000001];

int main() {
  if (std::scanf("%500000s", s) != 1) return 1;
  const int n = static_cast<int>(std::strlen(s));
  for (int i = 0; i < n; ++i) s[n + i] = s[i];
  int best = 0;
  for (int i = 1; i < n; ++i) {
    if (s[i] == s[i - 1]) continue;
    int k = 0;
    while (k < n && s[i + k] == s[best + k]) ++k;
    if (k == n) break;
    if (s[i + k] < s[best + k]) best = i;
  }
  std::printf("%d\n", best);
}
