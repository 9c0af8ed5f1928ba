// Prints the name of its parent, and whether the parent sees a change to this process's memory.
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

volatile char marker;

int main(void) {
  char path[64], name[64], seen = 0;
  marker = 1;
  sprintf(path, "/proc/%d/comm", getppid());
  if (fscanf(fopen(path, "r"), "%60s", name) != 1) return 1;
  sprintf(path, "/proc/%d/mem", getppid());
  const int shared = pread(open(path, O_RDONLY), &seen, 1, (off_t)&marker) == 1 && seen;
  printf("%s %s", name, shared ? "shared" : "separate");
}
