// The shell loop's generator; the argument is its seed.
#include <cstdlib>
#include <iostream>

int main(int /*argc*/, char** argv) {
  std::srand(std::atoi(argv[1]));
  const int n = 1 + std::rand() % 10;
  std::cout << n << '\n';
  for (int i = 1; i <= n; ++i) std::cout << std::rand() % 2001 - 1000 << (i < n ? ' ' : '\n');
}
