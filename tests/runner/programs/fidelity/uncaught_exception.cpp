// ending: was killed by SIGABRT
// errors: no such case
#include <cstdio>

struct Failure {
  ~Failure() { std::puts("unwound"); }
};

int main() {
  std::fputs("no such case", stderr);
  throw Failure();
}
