// The shell loop's generator; the argument is its seed.
#include <cstdlib>
#include <iostream>

int main(int /*argc*/, char** argv) {
  constexpr int kSide = 5;
  std::srand(std::atoi(argv[1]));
  std::cout << kSide << ' ' << kSide << '\n';
  for (int cell = 1; cell <= kSide * kSide; ++cell) {
    std::cout << std::rand() % 3 << (cell % kSide != 0 ? ' ' : '\n');
  }
  for (int row = 1; row <= kSide; ++row) {
    std::cout << row << ' ' << 1 + std::rand() % kSide << ' ' << 1 + std::rand() % 4 << '\n';
  }
}
