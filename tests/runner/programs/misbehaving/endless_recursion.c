// ending: was killed by SIGSEGV
int depth(int n) {
  volatile int frame[64] = {n};
  return depth(n + 1) + frame[1];
}

int main(void) { return depth(0); }
