#include <iostream>
#include <string>

int main() {
  std::string s, p;
  std::cin >> s >> p;
  int found = 0;
  for (std::size_t i = 0; i + p.size() <= s.size(); ++i) found += s.compare(i, p.size(), p) == 0;
  std::cout << found << '\n';
}
