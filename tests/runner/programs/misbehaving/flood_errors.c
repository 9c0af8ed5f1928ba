// output: done
// errors: last words
#include <stdio.h>

int main(void) {
  static char block[1 << 16];
  for (int i = 0; i < 1200; ++i) fwrite(block, 1, sizeof block, stderr);
  fputs("last words", stderr);
  printf("done");
}
