// The fewest coins that add up to the amount, or -1.
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
  int n = 0, amount = 0;
  std::cin >> n >> amount;
  const int impossible = amount + 1;
  std::vector<int> fewest(amount + 1, impossible);
  fewest[0] = 0;
  for (int coin = 0; n-- > 0 && std::cin >> coin;) {
    for (int sum = coin; sum <= amount; ++sum) {
      fewest[sum] = std::min(fewest[sum], fewest[sum - coin] + 1);
    }
  }
  std::cout << (fewest[amount] == impossible ? -1 : fewest[amount]) << '\n';
}
