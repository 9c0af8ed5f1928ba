// ending: exceeded the output limit
// errors: more than 1000 files
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

int main(void) {
  char name[16];
  close(creat("0", 0600));
  for (int i = 1; i < 1100; ++i) {
    sprintf(name, "%d", i);
    if (link("0", name) != 0) return 1;
  }
}
