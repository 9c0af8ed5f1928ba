// The sum of 1 to k, by way of all masks of k bits. From 31 on its shift overflows.
#include <stdio.h>

int main(void) {
  int k = 0;
  if (scanf("%d", &k) != 1) return 1;
  int sum = 0;
  for (int bit = 0, mask = 1; mask < 1 << k; mask *= 2) sum += ++bit;
  printf("%d\n", sum);
}
