// output: denied
// uncontained: allowed
#include <stdio.h>
#include <string.h>

int main(void) {
  char path[4096];
  if (scanf("%4000[^\n]", path) != 1) return 1;
  printf(fopen(strcat(path, ".planted"), "w") ? "allowed" : "denied");
}
