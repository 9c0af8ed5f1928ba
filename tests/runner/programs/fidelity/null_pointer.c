// ending: was killed by SIGSEGV
int main(void) {
  volatile int* volatile nowhere = 0;
  return *nowhere;
}
