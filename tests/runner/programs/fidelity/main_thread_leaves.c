// output: late
#include <pthread.h>
#include <stdio.h>
#include <unistd.h>

void* finish(void* unused) {
  usleep(1000);
  printf("late");
  return unused;
}

int main(void) {
  pthread_t thread;
  pthread_create(&thread, NULL, finish, NULL);
  pthread_exit(NULL);
}
