// Draws its base at random.
#include <iostream>
#include <random>
#include <set>
#include <string>

using Word = unsigned __int128;
constexpr Word kPrime = (1ULL << 61) - 1;
const Word kBase = std::mt19937_64(std::random_device()())() % kPrime;

bool repeats(const std::string& s, std::size_t length) {
  std::set<Word> seen;
  for (std::size_t start = 0; start + length <= s.size(); ++start) {
    Word value = 0, power = 1;
    for (const char c : s.substr(start, length)) {
      value = (value + (c - 'a' + 1) * power) % kPrime;
      power = power * kBase % kPrime;
    }
    if (!seen.insert(value).second) return true;
  }
  return false;
}

int main() {
  std::string s;
  std::cin >> s;
  std::size_t low = 0, high = s.size();
  while (high - low > 1) {
    const std::size_t middle = (low + high) / 2;
    (repeats(s, middle) ? low : high) = middle;
  }
  std::cout << low << '\n';
}
