// output: parent
#include <stdio.h>
#include <unistd.h>

int main(void) {
  if (fork() > 0) return printf("parent") < 0;
  setsid();
  sleep(20);
  printf("late");
}
