// output: 1000000
#include <stdio.h>

int depth(int n) {
  volatile int frame[8] = {n};
  return n == 0 ? 0 : depth(n - 1) + 1 + frame[1];
}

int main(void) { printf("%d", depth(1000000)); }
