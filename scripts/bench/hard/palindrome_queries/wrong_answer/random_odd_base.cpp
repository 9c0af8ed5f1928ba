// A random base does not help modulo 2^64.
#include <iostream>
#include <random>
#include <string>
#include <vector>

using Word = unsigned long long;
const Word kBase = std::mt19937_64(std::random_device()())() | 1;

Word step(Word value, char c) { return value * kBase + c; }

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
    std::cout << (one == other ? "Yes\n" : "No\n");
  }
}
