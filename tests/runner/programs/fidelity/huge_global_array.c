// output: 0
// Four times the memory limit, of which a judge counts only the pages that are touched.
#include <stdio.h>

volatile char cells[1 << 30];

int main(void) {
  int sum = 0;
  for (int i = 0; i < 300; ++i) sum += cells[i * 3000000L]++;
  printf("%d", sum);
}
