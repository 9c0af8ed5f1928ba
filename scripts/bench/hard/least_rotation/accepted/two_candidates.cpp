// A mismatch rules out every start that the comparison passed.
#include <algorithm>
#include <cstdio>
#include <cstring>

char s[1000001];

int main() {
  if (std::scanf("%500000s", s) != 1) return 1;
  const int n = static_cast<int>(std::strlen(s));
  for (int i = 0; i < n; ++i) s[n + i] = s[i];
  int i = 0, j = 1;
  while (i < n && j < n) {
    int k = 0;
    while (k < n && s[i + k] == s[j + k]) ++k;
    if (k == n) break;
    (s[i + k] > s[j + k] ? i : j) += k + 1;
    if (i == j) ++j;
  }
  std::printf("%d\n", std::min(i, j));
}
