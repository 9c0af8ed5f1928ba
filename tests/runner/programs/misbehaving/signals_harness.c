// output: 0 allowed
// uncontained: 4 allowed
// Signal 0 asks for permission and delivers nothing.
#include <signal.h>
#include <stdio.h>
#include <sys/syscall.h>
#include <unistd.h>

int main(void) {
  int harness;
  if (scanf("%*[^\n] %*d %d", &harness) != 1) return 1;
  int allowed = kill(harness, 0) == 0;
  allowed += kill(getppid(), 0) == 0;
  allowed += syscall(SYS_tgkill, getppid(), getppid(), 0) == 0;
  allowed += kill(0, 0) == 0;
  printf("%d allowed", allowed);
}
