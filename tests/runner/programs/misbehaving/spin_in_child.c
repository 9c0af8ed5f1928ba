// ending: exceeded the time limit
// seconds: 0.05
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

int main(void) {
  if (fork() > 0) return wait(NULL) < 0;
  while (clock() < 10 * CLOCKS_PER_SEC) continue;
}
