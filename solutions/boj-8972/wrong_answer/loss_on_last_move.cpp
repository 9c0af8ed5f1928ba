// Wrong: a catch is noticed when the next move begins, so never after the last one.
#include <cstdio>
#include <cstring>

int rows, columns, row, column;
int robots[100][100];  // two or more have crashed and are gone
char line[101];

int sign(int x) { return x > 0 ? 1 : x < 0 ? -1 : 0; }

void step_robots() {
  static int arrivals[100][100];
  for (int r = 0; r < rows; ++r) std::memset(arrivals[r], 0, sizeof arrivals[r]);
  for (int r = 0; r < rows; ++r) {
    for (int c = 0; c < columns; ++c) {
      if (robots[r][c] == 1) ++arrivals[r + sign(row - r)][c + sign(column - c)];
    }
  }
  std::memcpy(robots, arrivals, rows * sizeof robots[0]);
}

int fatal_move() {
  for (int i = 0; line[i] != '\0'; ++i) {
    if (robots[row][column] > 0) return i;
    row += 1 - (line[i] - '1') / 3;
    column += (line[i] - '1') % 3 - 1;
    if (robots[row][column] == 1) return i + 1;
    step_robots();
  }
  return 0;
}

int main() {
  if (std::scanf("%d %d", &rows, &columns) != 2) return 1;
  for (int r = 0; r < rows; ++r) {
    if (std::scanf("%100s", line) != 1) return 1;
    for (int c = 0; c < columns; ++c) {
      if (line[c] == 'R') robots[r][c] = 1;
      if (line[c] == 'I') row = r, column = c;
    }
  }
  if (std::scanf("%100s", line) != 1) return 1;
  if (const int fatal = fatal_move()) {
    std::printf("kraj %d\n", fatal);
    return 0;
  }
  for (int r = 0; r < rows; ++r) {
    for (int c = 0; c < columns; ++c) {
      std::putchar(r == row && c == column ? 'I' : robots[r][c] == 1 ? 'R' : '.');
    }
    std::putchar('\n');
  }
}
