// Correct but too slow on a dense board: each robot is compared with every other after each move.
#include <algorithm>
#include <cstdio>
#include <vector>

using Cell = std::vector<int>;  // {row, column}

Cell player;
std::vector<Cell> robots;
char board[100][101], moves[101];

bool survives(char key) {
  player[0] += 1 - (key - '1') / 3;
  player[1] += (key - '1') % 3 - 1;
  for (Cell& robot : robots) {
    for (int axis = 0; axis < 2; ++axis) {
      if (robot[axis] != player[axis]) robot[axis] += robot[axis] < player[axis] ? 1 : -1;
    }
  }
  const bool caught = std::count(robots.begin(), robots.end(), player) > 0;
  std::vector<Cell> survivors;
  for (const Cell& robot : robots) {
    if (std::count(robots.begin(), robots.end(), robot) == 1) survivors.push_back(robot);
  }
  robots.swap(survivors);
  return !caught;
}

int main() {
  int rows = 0, columns = 0;
  if (std::scanf("%d %d", &rows, &columns) != 2) return 1;
  for (int r = 0; r < rows; ++r) {
    if (std::scanf("%100s", board[r]) != 1) return 1;
    for (int c = 0; c < columns; ++c) {
      if (board[r][c] == 'R') robots.push_back({r, c});
      if (board[r][c] == 'I') player = {r, c};
      board[r][c] = '.';
    }
  }
  if (std::scanf("%100s", moves) != 1) return 1;
  for (int i = 0; moves[i] != '\0'; ++i) {
    if (survives(moves[i])) continue;
    std::printf("kraj %d\n", i + 1);
    return 0;
  }
  for (const Cell& robot : robots) board[robot[0]][robot[1]] = 'R';
  board[player[0]][player[1]] = 'I';
  for (int r = 0; r < rows; ++r) std::puts(board[r]);
}
