#include <stdio.h>

int main(void) {
  volatile int cells[4] = {0};
  int index;
  if (scanf("%d", &index) == 1) printf("%d", cells[index]);
}
