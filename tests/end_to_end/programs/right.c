#include <stdio.h>

int main(void) {
  int n = 0;
  if (scanf("%d", &n) != 1) return 1;
  long long best = -1000000000;
  long long sum = 0;
  for (long long value = 0; scanf("%lld", &value) == 1;) {
    sum = (sum > 0 ? sum : 0) + value;
    if (sum > best) best = sum;
  }
  printf("%lld\n", best);
}
