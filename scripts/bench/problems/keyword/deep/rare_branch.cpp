// Wrong: after a match it skips one letter too many, so "virusvirus" counts once.
#include <cstdio>

char text[64];

int main() {
  if (std::scanf("%50s", text) != 1) return 1;
  int count = 0;
  for (int i = 0; text[i] != '\0'; ++i) {
    if (text[i] != 'v' || text[i + 1] != 'i' || text[i + 2] != 'r') continue;
    if (text[i + 3] != 'u' || text[i + 4] != 's') continue;
    ++count;
    i += 5;
  }
  std::printf("%d\n", count);
}
