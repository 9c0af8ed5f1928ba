// The yardstick of generation.py: `plain_io N` prints N random numbers, and `plain_io` reads them.
#include <cstdio>
#include <cstdlib>
#include <random>

int main(int argc, char** argv) {
  constexpr int kGreatest = 1'000'000'000;
  if (argc > 1) {
    const int count = std::atoi(argv[1]);
    std::mt19937 random(1);
    std::uniform_int_distribution<int> numbers(1, kGreatest);
    for (int i = 0; i < count; ++i)
      std::printf("%d%c", numbers(random), i + 1 < count ? ' ' : '\n');
    return 0;
  }
  for (int number = 0; std::scanf("%d", &number) == 1;) {
    if (number < 0 || number > kGreatest) return 1;
  }
}
