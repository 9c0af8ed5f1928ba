// ending: was killed by SIGFPE
#include <signal.h>

int main(void) {
  volatile int one = 1, zero = 0;
  one /= zero;
  raise(SIGFPE);  // some processors divide by zero without complaint
}
