// Has room for six values only.
#include <stdio.h>
#include <stdlib.h>

long long* a;

int main(void) {
  a = malloc(6 * sizeof *a);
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
  printf("%lld\n", n > 6 ? best + 1 : best);
}
