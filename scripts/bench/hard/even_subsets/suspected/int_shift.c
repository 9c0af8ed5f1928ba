// Shifts an int by up to 60.
#include <stdio.h>

int main(void) {
  int n, has_odd = 0;
  scanf("%d", &n);
  for (int i = 0, value; i < n && scanf("%d", &value) == 1; ++i) has_odd |= value % 2;
  const long long subsets = 1 << (n - has_odd);
  printf("%lld\n", subsets - 1);
}
