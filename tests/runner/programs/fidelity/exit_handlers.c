// ending: exited with status 3
// output: main handler destructor
#include <stdio.h>
#include <stdlib.h>

void handler(void) { printf(" handler"); }

__attribute__((destructor)) void destructor(void) { printf(" destructor"); }

int main(void) {
  atexit(handler);
  printf("main");
  exit(3);
}
