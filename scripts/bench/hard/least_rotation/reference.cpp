#include <iostream>
#include <string>

// The last run of equal Lyndon words that starts in the first copy.
int main() {
  std::string s;
  std::cin >> s;
  const std::size_t n = s.size();
  s += s;
  std::size_t start = 0;
  for (std::size_t i = 0; i < n;) {
    start = i;
    std::size_t j = i + 1, k = i;
    for (; j < s.size() && s[k] <= s[j]; ++j) k = s[k] < s[j] ? i : k + 1;
    while (i <= k) i += j - k;
  }
  std::cout << start << '\n';
}
