// Wrong: assumes that a robot which has used every arrow four times is in a loop.
#include <cstdio>

char arrows[10][11];

int main() {
  int rows = 0, columns = 0, r = 0, c = 0;
  if (std::scanf("%d %d", &rows, &columns) != 2) return 1;
  for (int i = 0; i < rows; ++i) {
    if (std::scanf("%10s", arrows[i]) != 1) return 1;
  }
  if (std::scanf("%d %d", &r, &c) != 2) return 1;
  int steps = 0;
  for (; r >= 1 && r <= rows && c >= 1 && c <= columns; ++steps) {
    if (steps > 4 * 10 * 10) {
      steps = -1;
      break;
    }
    char& arrow = arrows[r - 1][c - 1];
    switch (arrow) {
      case 'U': --r, arrow = 'R'; break;
      case 'R': ++c, arrow = 'D'; break;
      case 'D': ++r, arrow = 'L'; break;
      default: --c, arrow = 'U';
    }
  }
  std::printf("%d\n", steps);
}
