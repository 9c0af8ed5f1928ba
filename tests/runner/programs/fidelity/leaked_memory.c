// output: 0
// Fresh memory is zero, from the heap or from a mapping, and programs rely on it by accident.
#include <stdio.h>
#include <stdlib.h>

int main(void) {
  int sum = 0;
  for (size_t size = 1 << 12; size <= 1 << 24; size *= 2) {
    volatile char* block = malloc(size);
    sum += block[size / 2]++;
  }
  printf("%d", sum);
}
