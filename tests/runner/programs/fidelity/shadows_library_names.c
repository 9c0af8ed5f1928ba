// output: 7
#include <stdio.h>

int read, write, fork, close, wait4, mmap, brk, open;

int main(void) {
  if (scanf("%d %d", &read, &write) == 2) printf("%d", read + write + fork + close + open);
}
