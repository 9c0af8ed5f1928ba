#include <cstdio>
#include <cstring>

int main() {
  char text[51];
  if (std::scanf("%50s", text) != 1) return 1;
  int count = 0;
  for (const char* rest = text; *rest != '\0'; ++rest) {
    if (std::strncmp(rest, "virus", 5) == 0) ++count;
  }
  std::printf("%d\n", count);
}
