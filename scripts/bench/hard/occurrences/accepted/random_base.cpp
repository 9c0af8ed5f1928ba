// Hashes with a random base, modulo a prime.
#include <iostream>
#include <random>
#include <string>
#include <vector>

using Word = unsigned __int128;
constexpr Word kPrime = (1ULL << 61) - 1;
const Word kBase = std::mt19937_64(std::random_device()())() % kPrime;

Word step(Word value, char c) { return (value * kBase + c) % kPrime; }

int main() {
  std::string s, p;
  std::cin >> s >> p;
  Word wanted = 0, shift = 1;
  for (const char c : p) wanted = step(wanted, c), shift = step(shift, 0);
  std::vector<Word> prefix = {0};
  for (const char c : s) prefix.push_back(step(prefix.back(), c));
  int found = 0;
  for (std::size_t i = 0; i + p.size() <= s.size(); ++i) {
    found += prefix[i + p.size()] == (prefix[i] * shift + wanted) % kPrime;
  }
  std::cout << found << '\n';
}
