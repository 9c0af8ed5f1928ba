// ending: exceeded the output limit
// errors: MB to files
#include <fcntl.h>
#include <unistd.h>

int main(void) {
  for (char name[] = "a"; name[0] < 'f'; ++name[0]) {
    if (ftruncate(creat(name, 0600), 30 << 20) != 0) return 1;
  }
}
