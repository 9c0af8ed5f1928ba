// Wrong: a winding path can take 100 steps or more.
#include <cstdio>

const int kUnreached = 100;
const int kSteps[] = {1, -1, 22, -22};
char maze[22 * 22];
int steps[22 * 22], queue[400];

int main() {
  int rows = 0, columns = 0;
  if (std::scanf("%d %d", &rows, &columns) != 2) return 1;
  for (int r = 1; r <= rows; ++r) {
    if (std::scanf("%20s", &maze[r * 22 + 1]) != 1) return 1;
  }
  for (int& count : steps) count = kUnreached;
  int size = 0;
  if (maze[23] == '.') steps[queue[size++] = 23] = 0;
  for (int i = 0; i < size; ++i) {
    for (const int step : kSteps) {
      const int next = queue[i] + step;
      if (maze[next] != '.' || steps[next] <= steps[queue[i]] + 1) continue;
      steps[next] = steps[queue[i]] + 1;
      queue[size++] = next;
    }
  }
  const int best = steps[rows * 22 + columns];
  std::printf("%d\n", best == kUnreached ? -1 : best);
}
