// output: 100000
#include <pthread.h>
#include <stdio.h>

int depth(int n) {
  volatile int frame[8] = {n};
  return n == 0 ? 0 : depth(n - 1) + 1 + frame[1];
}

void* solve(void* unused) {
  printf("%d", depth(100000));
  return unused;
}

int main(void) {
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, 1 << 29);
  pthread_t thread;
  return pthread_create(&thread, &attributes, solve, NULL) || pthread_join(thread, NULL);
}
