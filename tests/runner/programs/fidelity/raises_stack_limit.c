// output: 0
#include <stdio.h>
#include <sys/resource.h>

int main(void) {
  struct rlimit limit;
  getrlimit(RLIMIT_STACK, &limit);
  limit.rlim_cur = limit.rlim_max;
  printf("%d", setrlimit(RLIMIT_STACK, &limit));
}
