// Too slow when a long prefix of the pattern matches almost everywhere.
#include <cstdio>

char text[300001], pattern[300001];

int first_match() {
  for (int start = 0; text[start] != '\0'; ++start) {
    int length = 0;
    while (pattern[length] != '\0' && pattern[length] == text[start + length]) ++length;
    if (pattern[length] == '\0') return start + 1;
  }
  return -1;
}

int main() {
  if (std::scanf("%300000s %300000s", text, pattern) != 2) return 1;
  std::printf("%d\n", first_match());
}
