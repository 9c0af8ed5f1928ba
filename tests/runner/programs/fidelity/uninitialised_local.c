// output: 0
#include <stdio.h>

int main(void) {
  volatile int deep[200000];
  int sum = 0;
  for (int i = 0; i < 190000; i += 1000) sum += deep[i]++;
  printf("%d", sum);
}
