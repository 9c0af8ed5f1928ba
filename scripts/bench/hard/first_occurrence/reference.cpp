#include <cstdio>
#include <cstring>

char text[500001], pattern[500001];

int main() {
  if (std::scanf("%*d %*d %500000s %500000s", text, pattern) != 2) return 1;
  const char* found = std::strstr(text, pattern);
  std::printf("%td\n", found == nullptr ? -1 : found - text + 1);
}
