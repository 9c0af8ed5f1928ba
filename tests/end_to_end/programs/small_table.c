// A brute force that was never meant for more than 40 values, and quietly spoils its answer there.
#include <stdio.h>

static struct {
  long long a[40];
  long long spilled[200000];
} table;

int main(void) {
  int n = 0;
  if (scanf("%d", &n) != 1) return 1;
  long long best = -1000000000;
  long long sum = 0;
  for (int i = 0; i < n; ++i) {
    long long value = 0;
    if (scanf("%lld", &value) != 1) return 1;
    table.a[i] = value;
    sum = (sum > 0 ? sum : 0) + value;
    if (sum > best) best = sum;
  }
  printf("%lld\n", best + *(volatile long long*)table.spilled);
}
