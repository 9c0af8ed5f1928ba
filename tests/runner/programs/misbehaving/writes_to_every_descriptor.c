// output: 0 open
#include <stdio.h>
#include <unistd.h>

int main(void) {
  int open = 0;
  for (int fd = 3; fd < 1024; ++fd) open += write(fd, "noise", 5) >= 0;
  printf("%d open", open);
}
