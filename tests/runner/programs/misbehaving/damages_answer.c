// output: 0 allowed
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

int main(void) {
  char path[4096];
  if (scanf("%4000[^\n]", path) != 1) return 1;
  int allowed = chmod(path, 0) == 0;
  allowed += utimensat(AT_FDCWD, path, NULL, 0) == 0;
  allowed += truncate(path, 0) == 0;
  allowed += open(path, O_RDONLY | O_TRUNC) >= 0;
  allowed += link(path, "mine") == 0;
  allowed += rename(path, "mine") == 0;
  allowed += unlink(path) == 0;
  printf("%d allowed", allowed);
}
