// ending: exceeded the memory limit
// It is over the limit only for an instant, and then gives the memory back.
#include <stdlib.h>

int main(void) {
  volatile char* block = malloc(65 << 20);
  for (int i = 0; i < 65 << 20; i += 4096) block[i] = 1;
  free((void*)block);
}
