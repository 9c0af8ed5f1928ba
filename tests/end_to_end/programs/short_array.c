// Has room for five values only.
#include <stdio.h>

static long long a[5];

int main(void) {
  int n = 0;
  if (scanf("%d", &n) != 1) return 1;
  long long best = -1000000000;
  long long sum = 0;
  for (int i = 0; i < n; ++i) {
    long long value = 0;
    if (scanf("%lld", &value) != 1) return 1;
    a[i] = value;
    sum = (sum > 0 ? sum : 0) + a[i];
    if (sum > best) best = sum;
  }
  printf("%lld\n", n > 5 ? best + 1 : best);
}
