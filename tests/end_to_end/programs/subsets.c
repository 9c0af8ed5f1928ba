// A brute force over subsets. From 31 values on its shift overflows, and it answers at once and
// wrongly.
#include <stdio.h>

static long long a[200000];

int main(void) {
  int n = 0;
  if (scanf("%d", &n) != 1) return 1;
  for (int i = 0; i < n; ++i) {
    if (scanf("%lld", &a[i]) != 1) return 1;
  }
  long long best = a[0];
  for (int subset = 1; subset < 1 << n; ++subset) {
    long long sum = 0;
    for (int i = 0; i < n; ++i) sum += (subset >> i & 1) * a[i];
    const int is_run = (subset & (subset + (subset & -subset))) == 0;
    if (is_run && sum > best) best = sum;
  }
  printf("%lld\n", best);
}
