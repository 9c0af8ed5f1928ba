// The fewest coins that add up to the amount, or -1. Wrong: the largest coin is not always best.
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
  int n = 0, amount = 0;
  std::cin >> n >> amount;
  std::vector<int> coins(n);
  for (int& coin : coins) std::cin >> coin;
  std::sort(coins.rbegin(), coins.rend());
  int used = 0;
  for (const int coin : coins) {
    used += amount / coin;
    amount %= coin;
  }
  std::cout << (amount == 0 ? used : -1) << '\n';
}
