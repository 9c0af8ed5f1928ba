// The shell loop's generator; the argument is its seed.
#include <cstdlib>
#include <iostream>
#include <string>

int main(int /*argc*/, char** argv) {
  constexpr int kSide = 5;
  std::srand(std::atoi(argv[1]));
  std::string cells;
  for (int i = 0; i < kSide * kSide; ++i) cells += std::rand() % 6 == 0 ? 'R' : '.';
  cells[cells.size() / 2] = 'I';
  std::cout << kSide << ' ' << kSide << '\n';
  for (int row = 0; row < kSide; ++row) std::cout << cells.substr(row * kSide, kSide) << '\n';
  // Each step is followed by its opposite, so the player stays on the board.
  for (int pairs = 1 + std::rand() % 5; pairs > 0; --pairs) {
    const int key = 1 + std::rand() % 9;
    std::cout << key << 10 - key;
  }
  std::cout << '\n';
}
