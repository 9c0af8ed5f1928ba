// output: 7\n
#include <iostream>

int next_number() {
  int number = 0;
  std::cin >> number;
  return number;
}

const int first = next_number();

int main() { std::cout << first + next_number() << '\n'; }
