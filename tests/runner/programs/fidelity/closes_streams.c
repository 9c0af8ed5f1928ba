// output: before
#include <stdio.h>
#include <unistd.h>

int main(void) {
  printf("before");
  fclose(stdout);
  for (int fd = 0; fd < 64; ++fd) close(fd);
}
