// output: default nearest
#include <fenv.h>
#include <signal.h>
#include <stdio.h>

int main(void) {
  printf(signal(SIGPIPE, SIG_IGN) == SIG_DFL ? "default" : "inherited");
  printf(fegetround() == FE_TONEAREST ? " nearest" : " inherited");
  fesetround(FE_UPWARD);
}
