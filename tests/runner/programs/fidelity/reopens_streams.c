// output: 7
#include <stdio.h>

int main(void) {
  int a, b;
  if (!freopen("/dev/stdin", "r", stdin) || !freopen("/dev/stdout", "w", stdout)) return 1;
  if (scanf("%d %d", &a, &b) == 2) printf("%d", a + b);
}
