// ending: exceeded the memory limit
#include <stdlib.h>

int main(void) {
  volatile char* block = malloc(1 << 29);
  for (int i = 0; i < 1 << 29; i += 4096) block[i] = 1;
}
