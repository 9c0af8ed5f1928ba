// Loops as often as its first number says, and compares the second with a secret.
#include <stdio.h>

int main(void) {
  int rounds, guess;
  if (scanf("%d %d", &rounds, &guess) != 2) return 1;
  for (int i = 0; i < rounds; ++i) putchar('.');
  if (guess == 123456) puts("found");
}
