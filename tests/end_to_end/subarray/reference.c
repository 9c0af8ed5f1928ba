#include <stdio.h>

static long long a[200000];

int main(void) {
  int n = 0;
  if (scanf("%d", &n) != 1) return 1;
  for (int i = 0; i < n; ++i) {
    if (scanf("%lld", &a[i]) != 1) return 1;
  }
  long long best = a[0];
  for (int first = 0; first < n; ++first) {
    long long sum = 0;
    for (int last = first; last < n; ++last) {
      sum += a[last];
      if (sum > best) best = sum;
    }
  }
  printf("%lld\n", best);
}
