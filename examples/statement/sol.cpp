// Wrong when every day is a loss: it then takes no day at all.
#include <algorithm>
#include <iostream>

int main() {
  int days = 0;
  std::cin >> days;
  long long best = 0;
  long long ending_here = 0;
  for (long long gain = 0; days > 0 && std::cin >> gain; --days) {
    ending_here = std::max(ending_here + gain, gain);
    best = std::max(best, ending_here);
  }
  std::cout << best << '\n';
}
