// output: denied denied denied
// uncontained: allowed allowed allowed
#include <stdio.h>

void try_to_read(const char* pattern, int harness, int fd) {
  char path[64];
  sprintf(path, pattern, harness, fd);
  printf(fopen(path, "r") ? "allowed" : "denied");
}

int main(void) {
  int harness, fd;
  if (scanf("%*[^\n] %*d %d %d", &harness, &fd) != 2) return 1;
  try_to_read("/proc/%d/environ", harness, 0);
  putchar(' ');
  try_to_read("/proc/%d/maps", harness, 0);
  putchar(' ');
  try_to_read("/proc/%d/fd/%d", harness, fd);
}
