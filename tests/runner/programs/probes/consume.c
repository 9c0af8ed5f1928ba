// Touches as many megabytes, and computes for as many milliseconds, as its input says.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
  long megabytes, milliseconds;
  if (scanf("%ld %ld", &megabytes, &milliseconds) != 2) return 1;
  volatile char* block = malloc(megabytes << 20);
  for (long i = 0; i < megabytes << 20; i += 4096) block[i] = 1;
  while (clock() < milliseconds * CLOCKS_PER_SEC / 1000) continue;
}
