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
  int n, q;
  std::string s;
  std::cin >> n >> q >> s;
  std::vector<Word> power = {1}, forward = {0}, backward = {0};
  for (int i = 0; i < n; ++i) {
    power.push_back(step(power.back(), 0));
    forward.push_back(step(forward.back(), s[i]));
    backward.push_back(step(backward.back(), s[n - 1 - i]));
  }
  for (int l, r; q-- && std::cin >> l >> r;) {
    const Word shift = power[r - l + 1];
    const Word one = forward[r] + backward[n - r] * shift;
    const Word other = backward[n - l + 1] + forward[l - 1] * shift;
    std::cout << (one % kPrime == other % kPrime ? "Yes\n" : "No\n");
  }
}
