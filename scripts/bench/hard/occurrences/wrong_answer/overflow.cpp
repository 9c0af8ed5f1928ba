// Hashes modulo 2^64.
#include <iostream>
#include <string>
#include <vector>

using Word = unsigned long long;

Word step(Word value, char c) { return value * 131 + c; }

int main() {
  std::string s, p;
  std::cin >> s >> p;
  Word wanted = 0, shift = 1;
  for (const char c : p) wanted = step(wanted, c), shift = step(shift, 0);
  std::vector<Word> prefix = {0};
  for (const char c : s) prefix.push_back(step(prefix.back(), c));
  int found = 0;
  for (std::size_t i = 0; i + p.size() <= s.size(); ++i) {
    found += prefix[i + p.size()] == prefix[i] * shift + wanted;
  }
  std::cout << found << '\n';
}
