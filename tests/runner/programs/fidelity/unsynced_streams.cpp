// output: 7 1 done
// Nothing is flushed, and the last word comes from a destructor.
#include <iostream>

struct Farewell {
  ~Farewell() { std::cout << " done" << std::hex << std::showpos; }
} farewell;

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  int sum = 0;
  for (int number = 0; std::cin >> number;) sum += number;
  std::cout << sum << ' ' << std::cin.eof();
}
