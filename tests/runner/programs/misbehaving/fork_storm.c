// ending: was killed by SIGKILL
// errors: more than 64 processes
#include <unistd.h>

int main(void) {
  for (int i = 0; i < 100; ++i) {
    if (fork() == 0) return sleep(20);
  }
}
