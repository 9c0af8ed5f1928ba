#include <cstdio>
#include <cstring>

char text[300001], pattern[300001];

int main() {
  if (std::scanf("%300000s %300000s", text, pattern) != 2) return 1;
  // The C library's search takes linear time.
  const char* found = std::strstr(text, pattern);
  std::printf("%td\n", found == nullptr ? -1 : found - text + 1);
}
