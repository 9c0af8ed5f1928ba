// ending: exceeded the time limit
// seconds: 0.05
#include <signal.h>
#include <time.h>

int main(void) {
  for (int number = 1; number < NSIG; ++number) signal(number, SIG_IGN);
  while (clock() < 10 * CLOCKS_PER_SEC) continue;
}
