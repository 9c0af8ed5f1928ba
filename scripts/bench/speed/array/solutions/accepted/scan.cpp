#include <algorithm>
#include <climits>
#include <iostream>

int main() {
  std::ios::sync_with_stdio(false);
  int n = 0;
  std::cin >> n;
  int best = INT_MIN;
  for (int ending_here = 0, value = 0; n-- > 0 && std::cin >> value;) {
    ending_here = std::max(ending_here, 0) + value;
    best = std::max(best, ending_here);
  }
  std::cout << best << '\n';
}
