// ending: exceeded the output limit
// errors: MB to files
#include <fcntl.h>
#include <unistd.h>

int main(void) {
  for (int i = 0; i < 5; ++i) {
    if (ftruncate(creat("a", 0600), 30 << 20) != 0 || unlink("a") != 0) return 1;
  }
  sleep(20);
}
