// output: flushed
#include <stdio.h>
#include <unistd.h>

int main(void) {
  printf("flushed");
  fflush(stdout);
  printf(" lost");
  _exit(0);
}
