// ending: exceeded the time limit
// seconds: 0.05
#include <time.h>

int main(void) {
  while (clock() < 10 * CLOCKS_PER_SEC) continue;
}
