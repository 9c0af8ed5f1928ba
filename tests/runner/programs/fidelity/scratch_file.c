// output: absent 7
#include <stdio.h>

int main(void) {
  int number = 0;
  printf(fopen("notes.txt", "r") ? "present" : "absent");
  FILE* notes = fopen("notes.txt", "w+");
  fprintf(notes, "7");
  rewind(notes);
  if (fscanf(notes, "%d", &number) == 1) printf(" %d", number);
}
