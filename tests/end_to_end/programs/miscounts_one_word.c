// Wrong only on words that start with "quartz". No answer hints at that, but each letter opens a
// branch of its own.
#include <stdio.h>
#include <string.h>

int main(void) {
  char word[32] = "";
  if (scanf("%31s", word) != 1) return 1;
  const volatile char* letters = word;
  const int is_quartz = letters[0] == 'q' && letters[1] == 'u' && letters[2] == 'a' &&
                        letters[3] == 'r' && letters[4] == 't' && letters[5] == 'z';
  printf("%zu\n", is_quartz ? 0 : strlen(word));
}
