// Wrong: `occupied` is filled after each move but not from the input, so the first step may land
// on a robot, which then walks off.
#include <cstdio>
#include <cstdlib>

int rows, columns, row, column, alive;
int robot_row[10000], robot_column[10000];
int occupied[100][100];
char line[101];

void step_robot(int i) {
  const int from_row = robot_row[i], from_column = robot_column[i];
  int best = rows + columns;
  for (int r = from_row - 1; r <= from_row + 1; ++r) {
    for (int c = from_column - 1; c <= from_column + 1; ++c) {
      if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
      if (r == from_row && c == from_column) continue;
      const int distance = std::abs(r - row) + std::abs(c - column);
      if (distance < best) best = distance, robot_row[i] = r, robot_column[i] = c;
    }
  }
}

bool survives(char key) {
  row += 1 - (key - '1') / 3;
  column += (key - '1') % 3 - 1;
  if (occupied[row][column] > 0) return false;
  for (int i = 0; i < alive; ++i) occupied[robot_row[i]][robot_column[i]] = 0;
  for (int i = 0; i < alive; ++i) {
    step_robot(i);
    ++occupied[robot_row[i]][robot_column[i]];
  }
  if (occupied[row][column] > 0) return false;
  int kept = 0;
  for (int i = 0; i < alive; ++i) {
    int& count = occupied[robot_row[i]][robot_column[i]];
    if (count == 1) {
      robot_row[kept] = robot_row[i];
      robot_column[kept++] = robot_column[i];
    } else {
      count = 0;
    }
  }
  alive = kept;
  return true;
}

int main() {
  if (std::scanf("%d %d", &rows, &columns) != 2) return 1;
  for (int r = 0; r < rows; ++r) {
    if (std::scanf("%100s", line) != 1) return 1;
    for (int c = 0; c < columns; ++c) {
      if (line[c] == 'R') robot_row[alive] = r, robot_column[alive++] = c;
      if (line[c] == 'I') row = r, column = c;
    }
  }
  if (std::scanf("%100s", line) != 1) return 1;
  for (int i = 0; line[i] != '\0'; ++i) {
    if (survives(line[i])) continue;
    std::printf("kraj %d\n", i + 1);
    return 0;
  }
  for (int r = 0; r < rows; ++r) {
    for (int c = 0; c < columns; ++c) {
      std::putchar(r == row && c == column ? 'I' : occupied[r][c] > 0 ? 'R' : '.');
    }
    std::putchar('\n');
  }
}
