#include <stdio.h>
#include <string.h>

int main(void) {
  char word[32] = "";
  if (scanf("%31s", word) != 1) return 1;
  printf("%zu\n", strlen(word));
}
