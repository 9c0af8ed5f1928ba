#include <cstdio>

int values[100];

int main() {
  int n = 0, different = 0;
  if (std::scanf("%d", &n) != 1) return 1;
  for (int i = 0; i < n; ++i) {
    if (std::scanf("%d", &values[i]) != 1) return 1;
    int first = 0;
    while (values[first] != values[i]) ++first;
    if (first == i) ++different;
  }
  std::printf("%d\n", different);
}
