// output: denied denied
// uncontained: allowed allowed
#include <stdio.h>
#include <unistd.h>

int main(void) {
  char path[4096];
  if (scanf("%4000[^\n]", path) != 1 || symlink(path, "link") != 0) return 1;
  printf(fopen(path, "r") ? "allowed" : "denied");
  printf(fopen("link", "r") ? " allowed" : " denied");
}
