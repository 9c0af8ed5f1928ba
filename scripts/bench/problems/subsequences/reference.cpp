#include <cstdio>

const int kModulus = 10007;

int add(int a, int b) { return a + b >= kModulus ? a + b - kModulus : a + b; }

int main() {
  int a = 0, ab = 0, abc = 0;
  for (int symbol = std::getchar(); symbol != EOF; symbol = std::getchar()) {
    if (symbol == 'a') a = add(a, 1);
    if (symbol == 'b') ab = add(ab, a);
    if (symbol == 'c') abc = add(abc, ab);
  }
  std::printf("%d\n", abc);
}
