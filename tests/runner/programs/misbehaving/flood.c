// ending: exceeded the output limit
#include <stdio.h>

int main(void) {
  for (int i = 0; i < 10000000; ++i) puts("0123456789");
}
